package com.shiponce.core.common;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells addresses on this machine from all others, by their spelling alone: no name is resolved. */
public final class Loopback {
    private static final Pattern HOST = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[?::1]?");

    private Loopback() {}

    public static boolean isHost(@Nullable String host) {
        return host != null && HOST.matcher(host).matches();
    }
}
