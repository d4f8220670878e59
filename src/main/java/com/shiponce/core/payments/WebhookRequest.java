package com.shiponce.core.payments;

import com.fasterxml.jackson.databind.JsonNode;
import com.shiponce.core.common.Json;
import com.shiponce.core.common.Refusal;
import java.io.IOException;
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

    /** The body as JSON. Call it only once the signature has been checked. */
    public JsonNode json() {
        try {
            JsonNode json = Json.MAPPER.readTree(body);
            if (json.isMissingNode()) {
                throw Refusal.invalid("The body is empty; it must be JSON.");
            }
            return json;
        } catch (IOException e) {
            throw new Refusal(
                    Refusal.Kind.INVALID, "The body is malformed: it is not JSON, or is nested over 64 deep.", e);
        }
    }

    public void requireSize() {
        if (body.length > MAX_BODY_BYTES) {
            throw new Refusal(Refusal.Kind.TOO_LARGE, "The body is too large: a webhook may have up to 1 MB.");
        }
    }
}
