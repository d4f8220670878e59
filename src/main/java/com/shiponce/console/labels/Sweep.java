package com.shiponce.console.labels;

import com.shiponce.console.kit.Background;
import com.shiponce.console.kit.Prompt;
import com.shiponce.core.common.Refusal;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Does one thing to each of many, a few at a time, with progress in a prompt and a way to stop. */
final class Sweep<I, R> {
    private static final int AT_ONCE = 4;

    /** The slow part, which runs off the UI thread. */
    interface Work<I, R> {
        R on(I item) throws InterruptedException;
    }

    private final Background background;
    private final Prompt prompt;
    private final List<I> items;
    private final Work<I, R> work;
    private final BiFunction<I, Refusal, R> refused;
    private final SortedMap<Integer, R> results = new TreeMap<>();
    private int started;
    private boolean stopped;

    Sweep(Background background, Prompt prompt, List<I> items, Work<I, R> work, BiFunction<I, Refusal, R> refused) {
        this.background = background;
        this.prompt = prompt;
        this.items = items;
        this.work = work;
        this.refused = refused;
    }

    /** Calls back with the results in the items' order. After a stop, the items that were not begun have none. */
    void start(Consumer<List<R>> done) {
        prompt.busy.set(true);
        prompt.progress.set(items.size() > 1 ? 0 : -1);
        advance(done);
    }

    void stop() {
        stopped = true;
    }

    private void advance(Consumer<List<R>> done) {
        while (!stopped && prompt.open.get() && started < items.size() && started - results.size() < AT_ONCE) {
            int index = started++;
            I item = items.get(index);
            Consumer<R> record = result -> {
                results.put(index, result);
                prompt.progress.set((double) results.size() / items.size());
                advance(done);
            };
            background.run(() -> work.on(item), record, refusal -> record.accept(refused.apply(item, refusal)));
        }
        if (results.size() == started) {
            done.accept(List.copyOf(results.values()));
        }
    }
}
