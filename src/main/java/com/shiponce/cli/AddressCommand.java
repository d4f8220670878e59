package com.shiponce.cli;

import com.shiponce.core.carriers.AddressCheck;
import com.shiponce.core.common.Address;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.rating.Rating;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "address", description = "Have a carrier check an order's address.")
final class AddressCommand {
    private final Session session;

    AddressCommand(Session session) {
        this.session = session;
    }

    @Command(description = "Print the carrier's verdict and suggestion. Changes nothing.")
    int check(
            @Parameters(paramLabel = "ORDER") String order,
            @Option(
                            names = "--account",
                            paramLabel = "NAME",
                            description = "Needed if there are several carrier accounts.")
                    @Nullable
                    String account) {
        Address given = session.services().overview().order(order).order().shipTo();
        if (given == null) {
            throw Refusal.conflict("Order %s has no address.".formatted(order));
        }
        AddressCheck check = session.services().rating().checkAddress(new Rating.CheckAddress(given, account));
        session.print(check, _ -> report(given, check));
        return switch (check.verdict()) {
            case DELIVERABLE -> ExitCode.DONE;
            case UNDELIVERABLE -> ExitCode.REFUSED;
            case UNSURE -> ExitCode.UNSETTLED;
        };
    }

    private static Report report(Address given, AddressCheck check) {
        Report report = new Report()
                .field("Address", given)
                .field("Verdict", check.verdict())
                .field("Suggestion", given.equals(check.suggestion()) ? null : check.suggestion());
        check.messages().forEach(message -> report.field("Message", message));
        return report;
    }
}
