package com.shiponce.sandbox.wire;

import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where a provider announces what happens later. Until it is given an address, nothing is sent. */
public final class Subscription {
    /** Long enough for a person to see that a refund is on its way. */
    private static final Duration DELAY = Duration.ofSeconds(1);

    private final Timetable timetable;
    private volatile @Nullable String url;

    public Subscription(Timetable timetable) {
        this.timetable = timetable;
    }

    public void sendTo(String address) {
        url = Courier.onThisMachine(address).toString();
    }

    public void announce(Consumer<String> deliverTo) {
        String address = url;
        if (address != null) {
            timetable.after(DELAY, () -> deliverTo.accept(address));
        }
    }
}
