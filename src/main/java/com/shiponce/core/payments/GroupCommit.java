package com.shiponce.core.payments;

import com.shiponce.core.common.Refusal;
import com.shiponce.core.db.Database;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Commits deliveries together: whatever arrived during one commit goes into the next, and nothing waits for a batch to
 * fill. A delivery whose lock is taken, or whose batch failed, goes on alone, so it holds up no other.
 */
final class GroupCommit implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(GroupCommit.class);
    private static final int MAX_BATCH = 256;
    private static final int MAX_QUEUED_KILOBYTES = 16 * 1024;
    private static final int MAX_ALONE_AT_ONCE = 8;

    private final Database database;
    private final BlockingQueue<Arrival> queue = new LinkedBlockingQueue<>();
    private final Semaphore room = new Semaphore(MAX_QUEUED_KILOBYTES);
    private final Semaphore aloneTurns = new Semaphore(MAX_ALONE_AT_ONCE, true);
    private final Thread writer;
    private volatile boolean closing;

    GroupCommit(Database database) {
        this.database = database;
        this.writer = Thread.ofPlatform().daemon().name("intake").start(this::writeUntilClosed);
    }

    CompletableFuture<DeliveryOutcome> submit(Arrival arrival) {
        int kilobytes = 2 + arrival.event.payload().length / 1024;
        if (closing || !room.tryAcquire(kilobytes)) {
            throw new Refusal(Refusal.Kind.UNAVAILABLE, "ShipOnce cannot take more webhooks just now. Send it again.");
        }
        queue.add(arrival);
        return arrival.answer.whenComplete((_, _) -> room.release(kilobytes));
    }

    @Override
    public void close() {
        closing = true;
        try {
            writer.join(Duration.ofSeconds(5));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void writeUntilClosed() {
        try {
            while (!closing || !queue.isEmpty()) {
                Arrival first = queue.poll(50, TimeUnit.MILLISECONDS);
                if (first != null) {
                    List<Arrival> batch = new ArrayList<>(List.of(first));
                    queue.drainTo(batch, MAX_BATCH - 1);
                    batch.stream()
                            .collect(Collectors.groupingBy(arrival -> arrival.tenant))
                            .forEach(this::bookTogether);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void bookTogether(int tenant, List<Arrival> arrivals) {
        try {
            commit(tenant, arrivals, false);
        } catch (RuntimeException e) {
            if (isOutage(e)) {
                arrivals.forEach(arrival -> arrival.answer.completeExceptionally(e));
            } else {
                LOG.warn("A batch of {} deliveries failed; booking each alone", arrivals.size(), e);
            }
        }
        for (Arrival arrival : arrivals) {
            if (!arrival.answer.isDone()) {
                Thread.ofVirtual().name("intake-alone").start(() -> bookAlone(arrival));
            }
        }
    }

    private void bookAlone(Arrival arrival) {
        aloneTurns.acquireUninterruptibly();
        try {
            commit(arrival.tenant, List.of(arrival), true);
        } catch (RuntimeException e) {
            if (isOutage(e)) {
                arrival.answer.completeExceptionally(e);
            } else {
                keepUnapplied(arrival, e);
            }
        } finally {
            aloneTurns.release();
        }
    }

    private void keepUnapplied(Arrival arrival, RuntimeException cause) {
        LOG.error("Delivery {} could not be booked, and is kept for a person", arrival.requestId, cause);
        PaymentEvent event = arrival.event;
        arrival.event = PaymentEvent.unreadable(
                event.id(), event.type(), event.payload(), event.order(), "Booking it failed: " + cause.getMessage());
        try {
            commit(arrival.tenant, List.of(arrival), true);
        } catch (RuntimeException e) {
            arrival.answer.completeExceptionally(e);
        }
    }

    private void commit(int tenant, List<Arrival> arrivals, boolean mayWait) {
        database.transact(tx -> Booking.book(tx, tenant, arrivals, mayWait))
                .forEach(verdict -> verdict.arrival().answer.complete(verdict.outcome()));
    }

    private static boolean isOutage(RuntimeException e) {
        return e instanceof Refusal refusal && refusal.kind() == Refusal.Kind.UNAVAILABLE;
    }
}
