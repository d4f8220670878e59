package com.shiponce.testing;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Runs tasks on threads of their own, all let go at one moment. */
public final class Concurrently {
    private Concurrently() {}

    /** Waits for all, and fails if any did. */
    public static void run(int count, IntConsumer task) {
        CompletableFuture<Void> go = new CompletableFuture<>();
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            CompletableFuture<?>[] tasks = IntStream.range(0, count)
                    .mapToObj(n -> go.thenRunAsync(() -> task.accept(n), threads))
                    .toArray(CompletableFuture[]::new);
            go.complete(null);
            CompletableFuture.allOf(tasks).join();
        }
    }
}
