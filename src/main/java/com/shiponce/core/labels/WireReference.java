package com.shiponce.core.labels;

import com.shiponce.core.common.Digests;
import java.math.BigInteger;
import java.util.Locale;

/** The reference that a carrier stores with a label. It is derived, so it can always be worked out again. */
final class WireReference {
    /** With the prefix, within the 30 characters that the strictest carrier keeps. 24 base-36 digits hold 124 bits. */
    private static final int DIGITS = 24;

    private WireReference() {}

    static String of(String installation, int tenant, ParcelKey parcel, int attempt) {
        byte[] digest = Digests.sha256(installation + "\n" + tenant + "\n" + attempt + "\n" + parcel.idemKey());
        String digits =
                "0".repeat(DIGITS) + new BigInteger(1, digest).toString(36).toUpperCase(Locale.ROOT);
        return "SO" + digits.substring(digits.length() - DIGITS);
    }
}
