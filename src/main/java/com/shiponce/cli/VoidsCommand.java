package com.shiponce.cli;

import static com.shiponce.cli.Report.row;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "voids", description = "Follow voids to their money. Alone, it lists them, newest first.")
final class VoidsCommand implements Runnable {
    @Mixin
    final Paging paging = new Paging();

    private final Session session;

    VoidsCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        session.print(
                session.services().postage().voids(paging.limit, paging.after),
                page -> Report.ofPage(
                        page,
                        "No voids.",
                        "ORDER, ACCOUNT, TRACKING, COST, STATE",
                        each -> row(
                                each.order(),
                                each.label().account(),
                                each.label().trackingNumber(),
                                each.label().cost(),
                                each.note())));
    }

    @Command(description = "Show the postage at risk, requested, recovered and rejected.")
    void totals() {
        session.print(
                session.services().postage().totals(),
                page -> Report.ofPage(
                        page,
                        "No voids, and no cases about postage.",
                        "CURRENCY, OPEN CASES, AT RISK, REQUESTED, RECOVERED, REJECTED",
                        each -> row(
                                each.currency(),
                                each.openCases(),
                                each.atRisk(),
                                each.requested(),
                                each.recovered(),
                                each.rejected())));
    }
}
