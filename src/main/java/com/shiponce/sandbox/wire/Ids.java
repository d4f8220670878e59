package com.shiponce.sandbox.wire;

import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;

/** Ids as providers make them. They are random, so that a restarted sandbox repeats none. */
public final class Ids {
    private Ids() {}

    public static String next(String prefix) {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        return prefix + "_" + HexFormat.of().toHexDigits(random.nextLong())
                + HexFormat.of().toHexDigits(random.nextInt());
    }
}
