package com.shiponce.sandbox.postage;

import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;

/** USPS numbers of 22 digits. They start at random, so that a restarted sandbox repeats none. */
public final class TrackingNumbers {
    private final AtomicLong serial = new AtomicLong(ThreadLocalRandom.current().nextLong(900_000_000_000_000L));

    public String next() {
        String digits = String.format(Locale.ROOT, "940010%015d", serial.incrementAndGet());
        return digits + checkDigit(digits);
    }

    /** Modulo 10, with weights 3 and 1 from the right. */
    static int checkDigit(String digits) {
        int sum = 0;
        for (int i = 0; i < digits.length(); i++) {
            sum += (digits.charAt(digits.length() - 1 - i) - '0') * (i % 2 == 0 ? 3 : 1);
        }
        return Math.floorMod(-sum, 10);
    }
}
