package com.shiponce.cli;

import com.shiponce.core.labels.LabelStatus;
import com.shiponce.core.labels.LabelView;
import java.time.Duration;
import java.util.function.Supplier;
import picocli.CommandLine.Option;

/** The option of a command whose work goes on in the background. */
final class Waiting {
    /** A label's picture is fetched after its purchase, and a node that stops at once would leave it unfetched. */
    private static final Duration FOR_THE_PICTURE = Duration.ofSeconds(5);

    @Option(
            names = "--wait",
            paramLabel = "SECONDS",
            description = "How long to wait for the outcome. Default: ${DEFAULT-VALUE}.")
    int seconds = 300;

    Duration limit() {
        return Duration.ofSeconds(seconds);
    }

    /** Follows a purchase to its outcome, prints that, and gives the exit code. */
    int forPurchase(LabelView asked, Session session) throws InterruptedException {
        Supplier<LabelView> now = () -> session.services().overview().order(asked.order()).labels().stream()
                .filter(label -> label.key().equals(asked.key()))
                .findFirst()
                .orElseThrow();
        LabelView label = Session.waitFor(limit(), asked, now, latest -> latest.status() != LabelStatus.PENDING);
        if (label.status() == LabelStatus.PURCHASED) {
            label = Session.waitFor(FOR_THE_PICTURE, label, now, LabelView::hasFile);
        }
        return report(label, session);
    }

    static String whoGoesOn(Session session) {
        return session.runsWorkers() ? "It goes on when ShipOnce next runs." : "ShipOnce is still at it.";
    }

    static int report(LabelView label, Session session) {
        session.print(label, OrderReports::label);
        return switch (label.status()) {
            case PURCHASED -> ExitCode.DONE;
            case FAILED, VOIDED -> {
                session.warn("To buy another, use buy with --replaces %d.".formatted(label.attempt()));
                yield ExitCode.REFUSED;
            }
            case PENDING -> {
                session.warn(whoGoesOn(session));
                yield ExitCode.UNSETTLED;
            }
            case NEEDS_RECONCILE -> {
                session.warn("The carrier may have charged for it. 'shiponce cases' has the evidence.");
                yield ExitCode.UNSETTLED;
            }
        };
    }
}
