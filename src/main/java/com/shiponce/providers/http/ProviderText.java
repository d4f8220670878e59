package com.shiponce.providers.http;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/** Makes a provider's words fit to be stored and shown. */
public final class ProviderText {
    private static final int MAX_LENGTH = 500;

    private ProviderText() {}

    /** One line of bounded length, without control characters. */
    public static String clean(String text) {
        return cut(text, MAX_LENGTH).replaceAll("[\\p{Cc}\\p{Cs}]+", " ").strip();
    }

    public static String cut(String text, int maxCodePoints) {
        int length = Math.min(maxCodePoints, text.codePointCount(0, text.length()));
        return text.substring(0, text.offsetByCodePoints(0, length));
    }

    /** A field's text, or null where it is absent or blank. */
    public static @Nullable String of(JsonNode field) {
        String text = field.isValueNode() ? clean(field.asText("")) : "";
        return text.isEmpty() ? null : text;
    }
}
