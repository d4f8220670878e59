package com.shiponce.cli;

import static com.shiponce.cli.Report.row;

import com.shiponce.core.common.Page;
import com.shiponce.core.payments.Delivery;
import com.shiponce.core.payments.DeliveryOutcome;
import com.shiponce.core.payments.Webhooks;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "webhooks", description = "List webhook deliveries, newest first.")
final class WebhooksCommand implements Runnable {
    private static final int FULL_BAR = 40;

    @Option(
            names = "--outcome",
            paramLabel = "OUTCOME",
            description = "booked, duplicate, no_money, unmatched or unreadable.")
    @Nullable
    DeliveryOutcome outcome;

    @Option(names = "--account", paramLabel = "NAME", description = "Only this account's.")
    @Nullable
    String account;

    @Option(
            names = {"-q", "--search"},
            paramLabel = "ID",
            description = "A whole event id, requestId or payment id.")
    @Nullable
    String search;

    @Mixin
    final Paging paging = new Paging();

    private final Session session;

    WebhooksCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        session.print(
                session.services().webhooks().deliveries(outcome, account, search, paging.limit, paging.after),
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

    @Command(description = "Read a stored event again. It books only what it proves beyond the books.")
    void replay(@Parameters(paramLabel = "REQUEST") String requestId) {
        session.print(session.services().webhooks().replay(requestId), replay -> table(Page.whole(List.of(replay))));
    }

    @Command(description = "Show the gaps between copies of an event, and our answer times, over 30 days.")
    void times(@Option(names = "--account", paramLabel = "NAME", description = "Default: all.") @Nullable String only) {
        session.print(
                session.services().webhooks().times(only != null ? only : account),
                times -> new Report()
                        .table("GAP, COPIES, SHARE", times.gaps(), bucket -> bar(bucket, times.gaps()))
                        .table(
                                "ANSWERED IN, WEBHOOKS, SHARE",
                                times.answers(),
                                bucket -> bar(bucket, times.answers())));
    }

    @Command(description = "Count deliveries, duplicates and refusals per account and UTC day.")
    void days() {
        session.print(
                session.services().webhooks().days(),
                page -> Report.ofPage(
                        page,
                        "No webhook came in the last 30 days.",
                        "DAY, ACCOUNT, DELIVERIES, DUPLICATES, RATE, REFUSED, LAST REFUSAL",
                        day -> row(
                                day.day(),
                                day.account(),
                                day.deliveries(),
                                day.duplicates(),
                                percent(day.duplicateRate()),
                                day.refused(),
                                day.lastRefusal())));
    }

    private static List<@Nullable Object> bar(Webhooks.Bucket bucket, List<Webhooks.Bucket> all) {
        double share = (double) bucket.count()
                / Math.max(1, all.stream().mapToLong(Webhooks.Bucket::count).sum());
        Long below = bucket.belowMillis();
        return row(
                span(bucket.fromMillis()) + (below == null ? " or more" : " to " + span(below)),
                bucket.count(),
                "%6s %s".formatted(percent(share), "#".repeat((int) Math.ceil(share * FULL_BAR))));
    }

    private static String span(long millis) {
        if (millis == 0 || millis % 1000 != 0) {
            return millis + " ms";
        }
        long seconds = millis / 1000;
        if (seconds % 3600 == 0) {
            return seconds / 3600 + " h";
        }
        return seconds % 60 == 0 ? seconds / 60 + " min" : seconds + " s";
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", share * 100);
    }

    private static Report table(Page<Delivery> deliveries) {
        return Report.ofPage(
                deliveries,
                "No deliveries.",
                "RECEIVED, REQUEST, ACCOUNT, ORIGIN, EVENT, OUTCOME, ORDER, AMOUNT",
                each -> row(
                        each.receivedAt(),
                        each.requestId(),
                        each.account(),
                        each.origin(),
                        each.eventType(),
                        each.outcome(),
                        each.order(),
                        each.amount()));
    }
}
