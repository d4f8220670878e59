package com.shiponce.core.endpoints;

import static org.assertj.core.api.Assertions.assertThat;

import com.shiponce.core.outbox.Event;
import com.shiponce.core.outbox.Outbox;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;

/** Prints its figures for docs/performance.md. Its name keeps it out of the suite. */
class DrainBenchmark extends EndpointFixture {
    private static final int ORDERS = 50_000;
    private static final int BATCH = 100;

    @Test
    void drainABacklogOfTwoEventsAnOrder() throws SQLException {
        try (Connection connection = shop.core.database().dataSource().getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("alter system set fsync = on");
            statement.execute("select pg_reload_conf()");
        }
        endpoints.remove(ERP);
        queue("warm-up", 0, 10_000);
        report("Write 100 events, no endpoint", queue("unsent", 0, 10_000));
        add(ERP, receiver);
        shop.sql("update endpoints set disabled = true");
        queue("order", 0, 500);
        report("Claim and settle 16 of 1,000 pending", claims());
        report("Write 100 events, one endpoint", queue("order", 500, ORDERS));
        report("Claim and settle 16 of 100,000 pending", claims());

        long start = System.nanoTime();
        endpoints.retryNow(ERP);
        Awaitility.await()
                .atMost(Duration.ofMinutes(8))
                .pollInterval(Duration.ofSeconds(1))
                .until(() -> erp().pending() == 0);
        System.out.printf("Drain: %.0f events a second%n", 2 * ORDERS * 1e9 / (System.nanoTime() - start));
        assertThat(receiver.posts).hasSize(2 * ORDERS);
    }

    private static LongStream queue(String prefix, int from, int to) {
        LongStream.Builder times = LongStream.builder();
        for (int first = from; first < to; first += BATCH / 2) {
            List<Event> events = IntStream.range(2 * first, 2 * first + BATCH)
                    .mapToObj(n -> event(prefix + n / 2 + "/" + n))
                    .toList();
            shop.core.database().run(tx -> times.add(nanos(() -> Outbox.addAll(tx, 1, events))));
        }
        return times.build();
    }

    /** Each claim is rolled back, so that the backlog keeps its size. */
    private static LongStream claims() {
        return LongStream.range(0, 200)
                .map(_ -> shop.core.database().transact(tx -> {
                    Backlog backlog =
                            LockedEndpoint.named(tx, 1, ERP).orElseThrow().backlog();
                    long time =
                            nanos(() -> backlog.settle(backlog.claimDue(16).messages(), MessageView.State.DELIVERED));
                    tx.update("rollback");
                    return time;
                }));
    }

    private static long nanos(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return System.nanoTime() - start;
    }

    private static void report(String what, LongStream nanos) {
        long[] sorted = nanos.sorted().toArray();
        System.out.printf("%s: median %.2f ms%n", what, sorted[sorted.length / 2] / 1e6);
    }
}
