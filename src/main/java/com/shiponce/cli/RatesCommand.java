package com.shiponce.cli;

import static com.shiponce.cli.Report.row;

import com.shiponce.core.Services;
import com.shiponce.core.common.Page;
import com.shiponce.core.rating.Rating;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "rates", description = "Compare every carrier account's rates for a parcel. Buys nothing.")
final class RatesCommand implements Callable<Integer> {
    @Mixin
    final ParcelChoice parcel = new ParcelChoice();

    private final Session session;

    RatesCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() {
        Services services = session.services();
        Rating.Comparison comparison = services.rating().compare(parcel.in(services));
        session.print(comparison, RatesCommand::report);
        return comparison.rates().isEmpty() ? ExitCode.REFUSED : ExitCode.DONE;
    }

    private static Report report(Rating.Comparison comparison) {
        return Report.ofPage(
                        Page.whole(comparison.rates()),
                        "No account has a rate for it.",
                        "ACCOUNT, CARRIER, SERVICE, PRICE, DAYS, EXPRESS",
                        each -> row(
                                each.account(),
                                each.rate().carrier(),
                                each.rate().service(),
                                each.rate().price(),
                                each.rate().days(),
                                each.rate().express()))
                .table("ACCOUNT, PROBLEM", comparison.problems(), each -> row(each.account(), each.problem()));
    }
}
