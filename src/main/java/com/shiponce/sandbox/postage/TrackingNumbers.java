package com.shiponce.sandbox.postage;

import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;

/** Numbers with true check digits. They start at random, so that a restarted sandbox repeats none. */
public final class TrackingNumbers {
    private final AtomicLong serial = new AtomicLong(ThreadLocalRandom.current().nextLong(900_000_000_000_000L));

    /** USPS's, of 22 digits. */
    public String next() {
        String digits = String.format(Locale.ROOT, "940010%015d", serial.incrementAndGet());
        return digits + checkDigit(digits);
    }

    public String nextUps(String accountNumber, String service) {
        String body =
                String.format(Locale.ROOT, "%s%s%07d", accountNumber, service, serial.incrementAndGet() % 10_000_000);
        int sum = 0;
        for (int i = 0; i < body.length(); i++) {
            char c = body.charAt(i);
            sum += (Character.isDigit(c) ? c - '0' : (c - 'A' + 2) % 10) * (i % 2 + 1);
        }
        return "1Z" + body + Math.floorMod(-sum, 10);
    }

    /** Twelve digits. The last is a sum modulo 11, with weights 1, 3 and 7 from the right. */
    public String nextFedEx() {
        String digits = String.format(Locale.ROOT, "79%09d", serial.incrementAndGet() % 1_000_000_000);
        int[] weights = {1, 3, 7};
        int sum = 0;
        for (int i = 0; i < digits.length(); i++) {
            sum += (digits.charAt(digits.length() - 1 - i) - '0') * weights[i % weights.length];
        }
        return digits + sum % 11 % 10;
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
