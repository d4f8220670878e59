package com.shiponce.core.calls;

import java.util.concurrent.atomic.AtomicInteger;

/** Ten retries to begin with and one more for every five successes, so an outage is not met with four times the calls. */
final class RetryBudget {
    private static final int SUCCESSES_PER_RETRY = 5;
    private static final int FULL = 10 * SUCCESSES_PER_RETRY;

    private final AtomicInteger balance = new AtomicInteger(FULL);

    boolean hasRoom() {
        return balance.get() >= SUCCESSES_PER_RETRY;
    }

    void spend() {
        balance.updateAndGet(left -> Math.max(0, left - SUCCESSES_PER_RETRY));
    }

    void earn() {
        balance.updateAndGet(left -> Math.min(FULL, left + 1));
    }
}
