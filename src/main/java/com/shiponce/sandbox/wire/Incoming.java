package com.shiponce.sandbox.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Json;
import com.shiponce.core.common.Refusal;
import java.util.Base64;
import java.util.Map;

/**
 * A request to the sandbox.
 *
 * @param authorization the header of that name, or empty
 */
public record Incoming(String method, String path, Map<String, String> query, String authorization, String body) {

    public boolean is(String otherMethod, String otherPath) {
        return method.equals(otherMethod) && path.equals(otherPath);
    }

    /** Whether it carries this key, as a bearer token or as the user name of basic authentication. */
    public boolean hasKey(String key) {
        String basic = Base64.getEncoder().encodeToString((key + ":").getBytes(UTF_8));
        return authorization.equals("Bearer " + key) || authorization.equals("Basic " + basic);
    }

    public <T> T json(Class<T> type) {
        try {
            return Checks.required(Json.MAPPER.readValue(body, type), "A body");
        } catch (JsonProcessingException e) {
            throw e.getCause() instanceof Refusal refusal
                    ? refusal
                    : new Refusal(Refusal.Kind.INVALID, "The body cannot be read: " + e.getOriginalMessage(), e);
        }
    }
}
