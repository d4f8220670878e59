package com.shiponce.console.kit;

import java.text.MessageFormat;
import java.util.Arrays;
import java.util.ResourceBundle;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The console's text, from {@code console.properties}. */
public final class Words {
    public static final ResourceBundle BUNDLE = ResourceBundle.getBundle("console");

    private Words() {}

    public static String of(String key, Object... arguments) {
        return MessageFormat.format(BUNDLE.getString(key), arguments);
    }

    /** The parts that are there, on one line. */
    public static String joined(@Nullable String... parts) {
        return joinedBy(" · ", parts);
    }

    public static String joinedBy(String separator, @Nullable String... parts) {
        return Arrays.stream(parts)
                .filter(part -> part != null && !part.isEmpty())
                .collect(Collectors.joining(separator));
    }
}
