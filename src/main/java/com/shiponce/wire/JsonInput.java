package com.shiponce.wire;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.type.LogicalType;
import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Json;
import com.shiponce.core.common.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Type;
import java.util.List;

/** Reads what a person or their program wrote. Whatever is wrong with it becomes a {@link Refusal} that says where. */
public final class JsonInput {
    /** Room for the largest batch of orders, at over 6 KB an order. */
    public static final int MAX_BYTES = 32 * 1024 * 1024;

    private static final ObjectMapper STRICT = strict();

    private JsonInput() {}

    /** Reads no further than the limit, whatever length the sender announced. */
    public static byte[] bytes(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new Refusal(Refusal.Kind.TOO_LARGE, "The JSON is larger than the limit of 32 MB. Send it in parts.");
        }
        return bytes;
    }

    public static <T> T read(byte[] json, Class<T> type) {
        return type.cast(read(json, (Type) type));
    }

    public static Object read(byte[] json, Type type) {
        var javaType = STRICT.constructType(type);
        Object value;
        try {
            value = STRICT.readValue(json, javaType);
        } catch (IOException e) {
            throw new Refusal(Refusal.Kind.INVALID, JsonErrors.explain(e), e);
        }
        if (value == null) {
            throw Refusal.invalid(
                    "The JSON must be %s, not null.".formatted(JsonErrors.expected(javaType.getRawClass())));
        }
        return value;
    }

    /** Reads one value of a path, a query or a command line. */
    public static Object parameter(String name, String text, Class<?> type) {
        if (!Checks.isStorable(text)) {
            throw Refusal.invalid(name + " contains a NUL or a broken character.");
        }
        try {
            return Checks.required(Json.MAPPER.convertValue(text, type), name);
        } catch (IllegalArgumentException e) {
            throw new Refusal(Refusal.Kind.INVALID, "%s must be %s.".formatted(name, JsonErrors.expected(type)), e);
        }
    }

    /** Takes no value of one type for another, except a whole number for text: stores write order ids both ways. */
    private static ObjectMapper strict() {
        ObjectMapper mapper = Json.MAPPER.copy().enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
        mapper.setDefaultLeniency(false);
        mapper.configOverride(long.class).setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.FAIL));
        mapper.coercionConfigFor(LogicalType.Textual)
                .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail)
                .setCoercion(CoercionInputShape.Float, CoercionAction.Fail);
        for (LogicalType type : List.of(LogicalType.Integer, LogicalType.Boolean)) {
            mapper.coercionConfigFor(type)
                    .setCoercion(CoercionInputShape.String, CoercionAction.Fail)
                    .setCoercion(CoercionInputShape.EmptyString, CoercionAction.Fail);
        }
        mapper.coercionConfigFor(LogicalType.Boolean).setCoercion(CoercionInputShape.Integer, CoercionAction.Fail);
        return mapper;
    }
}
