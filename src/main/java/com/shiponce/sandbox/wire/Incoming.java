package com.shiponce.sandbox.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Json;
import com.shiponce.core.common.Refusal;
import java.net.URLDecoder;
import java.time.DateTimeException;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A request to the sandbox.
 *
 * @param headers by their names in lower case
 */
public record Incoming(
        String method, String path, Map<String, String> query, Map<String, String> headers, String body) {

    public boolean is(String otherMethod, String otherPath) {
        return method.equals(otherMethod) && path.equals(otherPath);
    }

    /** Empty if it is absent. */
    public String header(String name) {
        return headers.getOrDefault(name.toLowerCase(Locale.ROOT), "");
    }

    /** Whether it carries this key: as a bearer token, as the user name of basic authentication, or by itself. */
    public boolean hasKey(String key) {
        return header("Authorization").equals("Bearer " + key)
                || hasPassword(key, "")
                || header("X-API-Key").equals(key);
    }

    public boolean hasPassword(String user, String password) {
        return header("Authorization")
                .equals("Basic " + Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8)));
    }

    public static <T> T parameter(Map<String, String> query, String name, Function<String, T> parse, T otherwise) {
        try {
            return query.containsKey(name) ? parse.apply(query.get(name)) : otherwise;
        } catch (NumberFormatException | DateTimeException e) {
            throw new Refusal(Refusal.Kind.INVALID, name + " cannot be read.", e);
        }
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

    public Map<String, String> form() {
        return fields(body);
    }

    /** Of a query or a form. */
    static Map<String, String> fields(String encoded) {
        return Stream.of(encoded.split("&"))
                .map(pair -> pair.split("=", 2))
                .filter(pair -> pair.length == 2)
                .collect(Collectors.toMap(
                        pair -> URLDecoder.decode(pair[0], UTF_8),
                        pair -> URLDecoder.decode(pair[1], UTF_8),
                        (_, last) -> last));
    }
}
