package com.shiponce.core.accounts;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An account with its secrets and its defaults filled in, as adapters need it. No service returns one. */
public record Account(
        int tenant,
        String name,
        String provider,
        Mode mode,
        @Nullable String apiKey,
        @Nullable String webhookSecret,
        String baseUrl,
        int callsPerSecond,
        Duration timeout,
        String orderPrefix,
        String orderIdKey,
        Instant createdAt) {

    @Override
    public String toString() {
        return "Account[" + name + "]";
    }
}
