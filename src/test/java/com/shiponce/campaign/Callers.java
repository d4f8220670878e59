package com.shiponce.campaign;

import com.shiponce.core.Services;
import com.shiponce.core.calls.Gate;
import com.shiponce.core.common.Refusal;
import com.shiponce.sandbox.wire.Courier;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** The people and providers who call the nodes over HTTP, a few at a time. Like real ones, they repeat what is not answered. */
final class Callers {
    private static final int AT_ONCE = 24;
    private static final Duration BETWEEN_TRIES = Duration.ofMillis(200);
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Semaphore lines = new Semaphore(AT_ONCE, true);
    private final Cluster cluster;
    private final Tally tally;

    Callers(Cluster cluster, Tally tally) {
        this.cluster = cluster;
        this.tally = tally;
    }

    /** Runs so many at the same moment. */
    static void race(int count, IntConsumer racer) {
        List<CompletableFuture<Void>> others = IntStream.range(1, count)
                .mapToObj(n -> CompletableFuture.runAsync(() -> racer.accept(n), Thread::startVirtualThread))
                .toList();
        racer.accept(0);
        others.forEach(CompletableFuture::join);
    }

    <T> T ask(Function<Services, T> request) {
        return untilAnswered("commands repeated for want of an answer", door -> request.apply(door.services()));
    }

    /** A person's command, which may be refused because a colleague or a worker came first. */
    void command(String name, Function<Services, ?> request) {
        try {
            var _ = ask(request);
            tally.add(Tally.Heading.PEOPLE, name);
        } catch (Refusal refusal) {
            if (refusal.kind() != Refusal.Kind.CONFLICT) {
                throw refusal;
            }
            tally.add(Tally.Heading.PEOPLE, name + ", refused with 409");
        }
    }

    /** Sends a webhook to an account until it is acknowledged. */
    void deliver(String account, Function<String, Courier.Receipt> toUrl) {
        var _ = untilAnswered("webhooks redelivered for want of an answer", door -> {
            Courier.Receipt receipt = toUrl.apply(door.url() + "/webhooks/" + account);
            if (receipt.status() != 200) {
                throw new Refusal(
                        receipt.status() >= 500 ? Refusal.Kind.UNAVAILABLE : Refusal.Kind.INVALID, receipt.body());
            }
            return receipt;
        });
        tally.add(Tally.Heading.WORK, "webhooks acknowledged");
    }

    String webhookUrl(String account) {
        return untilAnswered("commands repeated for want of an answer", door -> door.url() + "/webhooks/" + account);
    }

    private <T> T untilAnswered(String repeats, Function<Cluster.Door, T> request) {
        Instant end = Instant.now().plus(PATIENCE);
        while (true) {
            lines.acquireUninterruptibly();
            try {
                return request.apply(cluster.door());
            } catch (Refusal refusal) {
                if (refusal.kind() != Refusal.Kind.UNAVAILABLE || Instant.now().isAfter(end)) {
                    throw refusal;
                }
            } finally {
                lines.release();
            }
            tally.add(Tally.Heading.INJECTED, repeats);
            Gate.sleep(BETWEEN_TRIES);
        }
    }
}
