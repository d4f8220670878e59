package com.shiponce.console.labels;

import com.shiponce.console.kit.Prompt;
import com.shiponce.console.kit.Session;
import com.shiponce.console.kit.Status;
import com.shiponce.console.kit.Words;
import com.shiponce.core.labels.LabelView;
import com.shiponce.core.reconcile.ReconcileRun;
import com.shiponce.core.reconcile.Reconciles;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;

/** Compares carriers' bills with our labels, and says what came of it. A run always covers a whole account. */
public final class ReconcileFlow {
    private static final Duration POLL = Duration.ofMillis(200);

    private final Session session;
    private final Prompt prompt = new Prompt(Words.of("reconcile.title"));
    private boolean stopping;

    private ReconcileFlow(Session session) {
        this.session = session;
    }

    /** Reconciles the accounts that these orders' labels were bought on; every carrier account if there are none. */
    public static void start(Session session, List<String> orders) {
        ReconcileFlow flow = new ReconcileFlow(session);
        flow.prompt.busy.set(true);
        session.frame().ask(flow.prompt);
        session.background().run(() -> flow.accountsOf(orders), flow::ask, flow.prompt::fail);
    }

    private List<String> accountsOf(List<String> orders) {
        List<String> carriers = BuyFlow.carriers(session);
        if (carriers.size() < 2) {
            return carriers;
        }
        List<String> used = orders.stream()
                .flatMap(order -> session.services().overview().order(order).labels().stream())
                .map(LabelView::account)
                .distinct()
                .toList();
        return used.isEmpty() ? carriers : used;
    }

    private void ask(List<String> accounts) {
        if (accounts.isEmpty()) {
            prompt.conclude(Words.of("buy.noCarrier"));
            return;
        }
        prompt.busy.set(false);
        prompt.message.set(Words.of("reconcile.message", String.join(", ", accounts)));
        prompt.onConfirm(Words.of("reconcile.now"), () -> {
            prompt.busy.set(true);
            prompt.dismiss.set(new Prompt.Choice(Words.of("dialog.stop"), () -> stopping = true));
            step(() -> accounts.stream()
                    .map(account -> session.services().reconciles().start(new Reconciles.Start(account)))
                    .toList());
        });
    }

    private void step(Callable<List<ReconcileRun>> read) {
        session.background().run(read, this::follow, refusal -> {
            prompt.dismissAs("dialog.close");
            prompt.fail(refusal);
        });
    }

    private void follow(List<ReconcileRun> runs) {
        prompt.lines.setAll(runs.stream()
                .map(run -> new Prompt.Line(
                        Status.of(run.state()).tone(),
                        run.account(),
                        findings(run),
                        Status.of(run.state()).word()))
                .toList());
        if (runs.stream().anyMatch(ReconcileFlow::isRunning)) {
            boolean stop = stopping;
            Reconciles reconciles = session.services().reconciles();
            step(() -> {
                Thread.sleep(POLL);
                return runs.stream()
                        .map(run -> stop && isRunning(run) ? reconciles.cancel(run.id()) : reconciles.get(run.id()))
                        .toList();
            });
        } else if (runs.stream().anyMatch(run -> run.state() != ReconcileRun.State.COMPLETE)) {
            prompt.conclude(Words.of("reconcile.incomplete"));
        } else {
            prompt.conclude(Words.of(
                    "reconcile.done",
                    runs.stream().mapToInt(ReconcileRun::voided).sum(),
                    runs.stream().mapToInt(ReconcileRun::forAPerson).sum()));
        }
    }

    private static boolean isRunning(ReconcileRun run) {
        return run.state() == ReconcileRun.State.RUNNING;
    }

    public static String findings(ReconcileRun run) {
        return switch (run.state()) {
            case COMPLETE ->
                Words.of(
                        "reconcile.findings",
                        run.listed(),
                        run.matched(),
                        run.adopted(),
                        run.voided(),
                        run.forAPerson());
            case RUNNING, INCOMPLETE, CANCELLED ->
                Words.joined(Words.of("reconcile.listed", run.listed()), run.problem());
        };
    }
}
