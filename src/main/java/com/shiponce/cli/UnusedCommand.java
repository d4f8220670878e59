package com.shiponce.cli;

import static com.shiponce.cli.Report.row;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "unused", description = "List the labels that are not in use and can still be voided, oldest first.")
final class UnusedCommand implements Runnable {
    @Mixin
    final Paging paging = new Paging();

    private final Session session;

    UnusedCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        session.print(
                session.services().postage().unused(paging.limit, paging.after),
                page -> Report.ofPage(
                        page,
                        "No unused labels.",
                        "ORDER, ACCOUNT, TRACKING, COST, VOID BY, WHY",
                        each -> row(
                                each.order(),
                                each.label().account(),
                                each.label().trackingNumber(),
                                each.label().cost(),
                                each.label().voidBy(),
                                each.note())));
    }
}
