package com.shiponce.cli;

import static java.util.Objects.requireNonNullElse;

import com.shiponce.core.Services;
import com.shiponce.core.labels.ChargeView;
import com.shiponce.core.labels.LabelView;
import com.shiponce.core.labels.Labels;
import com.shiponce.core.labels.ParcelKey;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "void", description = "Void a label and ask the carrier for its money. Safe to repeat.")
final class VoidCommand implements Callable<Integer> {
    static final String WITH_SIBLINGS = "Needed where the carrier cancels the other boxes' labels with it.";

    @Mixin
    final ParcelChoice parcel = new ParcelChoice();

    @Option(names = "--attempt", paramLabel = "N", description = "Needed once the parcel has more than one.")
    @Nullable
    Integer attempt;

    @Option(names = "--reason", paramLabel = "TEXT", description = "Needed for a label that was handed over.")
    @Nullable
    String reason;

    @Option(names = "--with-siblings", description = WITH_SIBLINGS)
    boolean withSiblings;

    private final Session session;

    VoidCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() {
        Services services = session.services();
        ParcelKey key = parcel.in(services);
        LabelView label = services.labels()
                .voidLabel(new Labels.VoidLabel(
                        key.order(), key.fulfillment(), key.parcel(), attempt, reason, withSiblings));
        session.print(label, OrderReports::label);
        int named = requireNonNullElse(attempt, label.attempt());
        return label.attempts().stream()
                .filter(each -> each.number() == named)
                .flatMap(each -> each.charges().stream())
                .filter(charge -> !charge.surplus())
                .findFirst()
                .map(VoidCommand::exitCodeOf)
                .orElse(ExitCode.DONE);
    }

    static int exitCodeOf(ChargeView charge) {
        return switch (charge.voidState()) {
            case VOIDED -> ExitCode.DONE;
            case VOIDING -> ExitCode.UNSETTLED;
            case NONE -> ExitCode.REFUSED;
        };
    }
}
