package com.shiponce.cli;

import com.shiponce.core.reconcile.ReconcileRun;
import com.shiponce.core.reconcile.Reconciles;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "reconcile", description = "Compare the carrier's bill with our labels, and print the report.")
final class ReconcileCommand implements Callable<Integer> {
    @Option(names = "--account", paramLabel = "NAME", description = "Needed if there are several carrier accounts.")
    @Nullable
    String account;

    @Mixin
    final Waiting waiting = new Waiting();

    private final Session session;

    ReconcileCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws InterruptedException {
        return run(account, waiting, session);
    }

    static int run(@Nullable String account, Waiting waiting, Session session) throws InterruptedException {
        Reconciles reconciles = session.services().reconciles();
        ReconcileRun started = reconciles.start(new Reconciles.Start(account));
        ReconcileRun run = Session.waitFor(
                waiting.limit(),
                started,
                () -> reconciles.get(started.id()),
                now -> now.state() != ReconcileRun.State.RUNNING);
        session.print(run, ReconcileCommand::report);
        return switch (run.state()) {
            case COMPLETE -> ExitCode.DONE;
            case RUNNING -> ExitCode.UNSETTLED;
            case INCOMPLETE -> ExitCode.UNAVAILABLE;
            case CANCELLED -> ExitCode.REFUSED;
        };
    }

    private static Report report(ReconcileRun run) {
        return switch (run.kind()) {
            case LABELS, LOOKUPS ->
                heading("reconcile", run)
                        .field("On the bill", run.listed())
                        .field("Matched", run.matched())
                        .field("Adopted", run.adopted())
                        .field("Voided", run.voided())
                        .field("For a person", run.forAPerson());
            case EVENTS ->
                heading("back-fill", run)
                        .field("Events listed", run.listed())
                        .field("Had come", run.matched())
                        .field("Were missing", run.adopted())
                        .field("For a person", run.forAPerson());
        };
    }

    private static Report heading(String what, ReconcileRun run) {
        return new Report()
                .line("The %s of %s is %s."
                        .formatted(what, run.account(), run.state().code()))
                .field("Problem", run.problem());
    }
}
