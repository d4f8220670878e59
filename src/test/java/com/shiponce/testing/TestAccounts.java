package com.shiponce.testing;

import com.shiponce.core.accounts.Account;
import com.shiponce.core.accounts.Mode;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Accounts for adapter tests that need no database and call nobody. */
public final class TestAccounts {
    private TestAccounts() {}

    public static Account of(String provider, String webhookSecret) {
        return new Account(
                1,
                provider,
                provider,
                Mode.TEST,
                null,
                List.of(webhookSecret),
                "http://127.0.0.1:9",
                10,
                Duration.ofSeconds(1),
                "",
                "order_id",
                Map.of(),
                Instant.EPOCH);
    }
}
