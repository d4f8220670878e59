package com.shiponce.node;

import com.shiponce.core.common.Refusal;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.LoggerFactory;

/** Decides who runs a home: whoever takes its lock. Everyone else joins that process. */
public final class Homes {
    private static final Duration POLL_INTERVAL = Duration.ofMillis(50);
    private static final Duration WORTH_A_WORD = Duration.ofSeconds(5);
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private Homes() {}

    /** Starts a node, or joins the one that runs. While the lock's holder is starting or stopping, it waits. */
    public static Access runOrJoin(Home home, NodeSettings settings) {
        long polls = PATIENCE.dividedBy(POLL_INTERVAL);
        for (long poll = 0; poll < polls; poll++) {
            Optional<HomeLock> lock = tryLock(home);
            if (lock.isPresent()) {
                return Node.start(home, lock.get(), settings);
            }
            Optional<Instance> instance = home.instance();
            if (instance.isPresent()) {
                return Joined.instance(instance.get(), home);
            }
            if (poll == WORTH_A_WORD.dividedBy(POLL_INTERVAL)) {
                LoggerFactory.getLogger(Homes.class).warn("Waiting for another ShipOnce that uses {}.", home.folder());
            }
            LockSupport.parkNanos(POLL_INTERVAL.toNanos());
        }
        throw new Refusal(
                Refusal.Kind.UNAVAILABLE,
                "Another process holds %s and does not answer. See the logs in it.".formatted(home.folder()));
    }

    /** Starts a node, or refuses and says who runs the home already. */
    public static Node run(Home home, NodeSettings settings) {
        return switch (runOrJoin(home, settings)) {
            case Node node -> node;
            case Joined other ->
                throw Refusal.conflict("ShipOnce is already running on %s: %s. Consoles and commands join it."
                        .formatted(home.folder(), other.description()));
        };
    }

    private static Optional<HomeLock> tryLock(Home home) {
        try {
            return HomeLock.tryTake(home);
        } catch (IOException e) {
            throw home.unusable(e);
        }
    }
}
