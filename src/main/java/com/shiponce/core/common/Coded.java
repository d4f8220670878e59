package com.shiponce.core.common;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** An enum that is spelled in lower case in JSON and in the database. */
public interface Coded {
    String name();

    @JsonValue
    default String code() {
        return name().toLowerCase(Locale.ROOT);
    }

    static <E extends Enum<E>> E parse(Class<E> type, String code) {
        return Enum.valueOf(type, code.toUpperCase(Locale.ROOT));
    }
}
