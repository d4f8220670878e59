package com.shiponce.cli;

import static com.shiponce.cli.Report.row;

import com.shiponce.core.common.Page;
import com.shiponce.core.payments.Delivery;
import com.shiponce.core.payments.DeliveryOutcome;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "webhooks", description = "List webhook deliveries, newest first.")
final class WebhooksCommand implements Runnable {
    @Option(
            names = "--outcome",
            paramLabel = "OUTCOME",
            description = "booked, duplicate, no_money, unmatched or unreadable.")
    @Nullable
    DeliveryOutcome outcome;

    @Mixin
    final Paging paging = new Paging();

    private final Session session;

    WebhooksCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        session.print(
                session.services().webhooks().deliveries(outcome, null, null, paging.limit, paging.after),
                WebhooksCommand::table);
    }

    @Command(description = "Show one delivery with its payload.")
    void show(@Parameters(paramLabel = "REQUEST") String requestId) {
        session.print(session.services().webhooks().delivery(requestId), detail -> {
            Report report = table(Page.whole(List.of(detail.delivery()))).line("");
            detail.payload().lines().forEach(report::line);
            return report;
        });
    }

    @Command(description = "Count deliveries, duplicates and refusals per account and UTC day.")
    void days() {
        session.print(
                session.services().webhooks().days(),
                page -> Report.ofPage(
                        page,
                        "No webhook came in the last 30 days.",
                        "DAY, ACCOUNT, DELIVERIES, DUPLICATES, REFUSED, LAST REFUSAL",
                        day -> row(
                                day.day(),
                                day.account(),
                                day.deliveries(),
                                day.duplicates(),
                                day.refused(),
                                day.lastRefusal())));
    }

    private static Report table(Page<Delivery> deliveries) {
        return Report.ofPage(
                deliveries,
                "No deliveries.",
                "RECEIVED, REQUEST, ACCOUNT, EVENT, OUTCOME, ORDER, AMOUNT",
                each -> row(
                        each.receivedAt(),
                        each.requestId(),
                        each.account(),
                        each.eventType(),
                        each.outcome(),
                        each.order(),
                        each.amount()));
    }
}
