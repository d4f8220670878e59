package com.shiponce.core.payments;

import java.time.Instant;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A webhook as it came off the wire.
 *
 * @param headers gives a header's value by its name in any letter case, or null
 */
@SuppressWarnings("ArrayRecordComponent") // The signed bytes; never compared.
public record WebhookRequest(
        String requestId, Instant receivedAt, Function<String, @Nullable String> headers, byte[] body) {

    public static final int MAX_BODY_BYTES = 1024 * 1024;
}
