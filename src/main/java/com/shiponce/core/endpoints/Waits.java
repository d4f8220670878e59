package com.shiponce.core.endpoints;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/** How long delivery waits. */
final class Waits {
    /** Time for a send and for recording it. After that, any node may send the message again. */
    static final Duration LEASE = EventSender.TIMEOUT.multipliedBy(2);

    /** A receiver that merely restarts is not worth a person's time. */
    static final Duration BEFORE_CASE = Duration.ofMinutes(1);

    private Waits() {}

    /** From five seconds to an hour. */
    static Duration beforeRetry(int tries) {
        return backoff(Duration.ofSeconds(5), tries - 1, Duration.ofHours(1));
    }

    /** From a second to a minute: one request a minute harms nobody, and a recovery is seen soon. */
    static Duration beforeProbe(int probes) {
        return backoff(Duration.ofSeconds(1), probes, Duration.ofMinutes(1));
    }

    /** Up to a quarter shorter, so that what failed together does not come back together. */
    private static Duration backoff(Duration first, int doublings, Duration longest) {
        long millis = Math.min(first.toMillis() << Math.min(doublings, 20), longest.toMillis());
        return Duration.ofMillis(millis - ThreadLocalRandom.current().nextLong(millis / 4));
    }
}
