package com.shiponce.console.kit;

import com.shiponce.core.common.Refusal;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one seam through which slow work leaves the UI thread. Answers and failures come back on it. */
public final class Background {
    private static final Logger LOG = LoggerFactory.getLogger(Background.class);

    private final Executor workers;
    private final Executor ui;

    public Background(Executor workers, Executor ui) {
        this.workers = workers;
        this.ui = ui;
    }

    public <T> void run(Callable<T> work, Consumer<T> done, Consumer<Refusal> failed) {
        workers.execute(() -> {
            try {
                T answer = work.call();
                ui.execute(() -> done.accept(answer));
            } catch (Exception e) {
                Refusal refusal = refusal(e);
                ui.execute(() -> failed.accept(refusal));
            }
        });
    }

    private static Refusal refusal(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        if (failure instanceof ExecutionException && failure.getCause() != null) {
            return refusal(failure.getCause());
        }
        LOG.error("A call from the console failed", failure);
        return new Refusal(Refusal.Kind.UNAVAILABLE, Words.of("state.unexpected"), failure);
    }
}
