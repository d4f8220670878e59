package com.shiponce.cli;

import com.shiponce.core.Services;
import com.shiponce.core.labels.LabelView;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "lookup", description = "Ask the carrier about a label, and adopt it if it is found. Never buys.")
final class LookupCommand implements Callable<Integer> {
    @Mixin
    final ParcelChoice parcel = new ParcelChoice();

    private final Session session;

    LookupCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() {
        Services services = session.services();
        LabelView label = services.labels().lookUp(parcel.in(services));
        // A failed or voided label is as good an answer to the question as a purchased one.
        return Waiting.report(label, session) == ExitCode.UNSETTLED ? ExitCode.UNSETTLED : ExitCode.DONE;
    }
}
