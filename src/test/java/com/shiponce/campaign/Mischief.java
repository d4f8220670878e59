package com.shiponce.campaign;

import com.shiponce.core.reconcile.Reconciles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** The faults that belong to no order. Each strikes when the campaign has come to a point that the seed chose. */
final class Mischief implements AutoCloseable {
    private static final int PARCELS_PER_KILL = 10_000;
    private static final int PARCELS_PER_CUT = 2500;
    private static final int RECONCILES = 2;

    private record Blow(long atParcel, Runnable strike) {}

    private final Queue<Blow> ahead = new PriorityQueue<>(Comparator.comparingLong(Blow::atParcel));
    private final List<Future<?>> struck = new ArrayList<>();
    private final ExecutorService killer = Executors.newSingleThreadExecutor();
    private final ExecutorService others = Executors.newVirtualThreadPerTaskExecutor();
    private final Random dice;
    private final int parcels;

    Mischief(long seed, int parcels, Cluster cluster, Stage stage) {
        this.dice = new Random(seed);
        this.parcels = parcels;
        spread(Math.max(1, parcels / PARCELS_PER_KILL), killer, n -> {
            List<Integer> nodes = n % 4 == 3 ? List.of(0, 1) : List.of(n % Cluster.NODES);
            cluster.killAndRestart(nodes);
            stage.tally().add(Tally.Heading.INJECTED, "nodes killed", nodes.size());
        });
        spread(
                Math.max(1, parcels / PARCELS_PER_CUT),
                others,
                _ -> stage.tally().add(Tally.Heading.INJECTED, "database connections cut", cluster.cutConnections()));
        spread(
                RECONCILES,
                others,
                _ -> Plan.CARRIERS.forEach(account -> stage.callers()
                        .command(
                                "reconciles under load",
                                services -> services.reconciles().start(new Reconciles.Start(account)))));
    }

    void reached(long parcel) {
        while (!ahead.isEmpty() && ahead.peek().atParcel() <= parcel) {
            ahead.remove().strike().run();
        }
    }

    /** Waits until the nodes are back, and fails if one did not come. */
    @Override
    public void close() throws ExecutionException, InterruptedException {
        killer.close();
        others.close();
        for (Future<?> blow : struck) {
            blow.get();
        }
    }

    /** One in the middle half of each of so many equal stretches. */
    private void spread(int count, ExecutorService on, IntConsumer strike) {
        IntStream.range(0, count)
                .forEach(n -> ahead.add(new Blow(
                        (long) ((n + dice.nextDouble(0.25, 0.75)) * parcels / count),
                        () -> struck.add(on.submit(() -> strike.accept(n))))));
    }
}
