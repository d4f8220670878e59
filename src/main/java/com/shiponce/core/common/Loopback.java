package com.shiponce.core.common;

import java.net.URI;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells addresses on this machine from all others, by their spelling alone: no name is resolved. */
public final class Loopback {
    private static final Pattern HOST = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[?::1]?");

    private Loopback() {}

    /** Whether what is sent there is encrypted, or never leaves this machine. */
    public static boolean isPrivateInTransit(URI url) {
        return "https".equals(url.getScheme()) || ("http".equals(url.getScheme()) && isHost(url.getHost()));
    }

    public static boolean isHost(@Nullable String host) {
        return host != null && HOST.matcher(host).matches();
    }
}
