package com.shiponce.core.common;

import java.math.BigInteger;
import java.util.Locale;

/** The references that providers store with what we pay for. They are derived, so they can be worked out again. */
public final class References {
    /** With a prefix of two, within the 30 characters that the strictest carrier keeps. They hold 124 bits. */
    private static final int DIGITS = 24;

    private final String installation;

    /** The installation's id keeps its references apart from those of any other on the same account. */
    public References(String installation) {
        this.installation = installation;
    }

    /** Upper-case letters and digits only. */
    public String of(String prefix, int tenant, String key, int attempt) {
        byte[] digest = Digests.sha256(installation + "\n" + tenant + "\n" + attempt + "\n" + key);
        String digits =
                "0".repeat(DIGITS) + new BigInteger(1, digest).toString(36).toUpperCase(Locale.ROOT);
        return prefix + digits.substring(digits.length() - DIGITS);
    }

    public static boolean isOne(String prefix, String text) {
        return text.startsWith(prefix) && text.substring(prefix.length()).matches("[A-Z0-9]{" + DIGITS + "}");
    }
}
