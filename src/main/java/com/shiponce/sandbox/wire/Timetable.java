package com.shiponce.sandbox.wire;

import com.shiponce.core.common.Refusal;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends webhooks later, as a provider does. Those not yet sent end with the sandbox. */
public final class Timetable implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Timetable.class);

    private final ScheduledExecutorService timer =
            Executors.newScheduledThreadPool(8, Thread.ofVirtual().factory());

    public void after(Duration delay, Runnable delivery) {
        var _ = timer.schedule(() -> tryOnce(delivery), delay.toMillis(), TimeUnit.MILLISECONDS);
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }

    private static void tryOnce(Runnable delivery) {
        try {
            delivery.run();
        } catch (Refusal e) {
            LOG.info("The sandbox could not deliver a webhook: {}", e.getMessage());
        }
    }
}
