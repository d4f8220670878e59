package com.shiponce.cli;

import static com.shiponce.cli.Report.row;

import com.shiponce.core.common.Page;
import com.shiponce.core.counts.Counts;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "counts", description = "See and set the stock or seats that orders share. Alone, it lists them.")
final class CountsCommand implements Runnable {
    @Mixin
    final Filter filter = new Filter();

    private final Session session;

    CountsCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        list(filter);
    }

    @Command(description = "List counts by name.")
    void list(@Mixin Filter by) {
        session.print(counts().list(by.search, by.paging.limit, by.paging.after), CountsCommand::table);
    }

    @Command(description = "Add a count, or set how many are available.")
    void set(
            @Parameters(paramLabel = "SKU") String sku,
            @Parameters(paramLabel = "AVAILABLE") long available,
            @Option(names = "--seen", paramLabel = "N", description = "Refuse if the count is no longer N.") @Nullable
                    Long seen) {
        session.print(
                counts().set(sku, new Counts.SetCount(available, seen)), count -> table(Page.whole(List.of(count))));
    }

    @Command(description = "Let a paid order that came short take its items now.")
    void take(@Parameters(paramLabel = "ORDER") String order) {
        session.print(counts().takeFor(order), CountsCommand::table);
    }

    private static Report table(Page<Counts.Count> counts) {
        return Report.ofPage(
                counts,
                "No counts.",
                "SKU, AVAILABLE, TAKEN, WANTED",
                each -> row(each.sku(), each.available(), each.taken(), each.wanted()));
    }

    private Counts counts() {
        return session.services().counts();
    }

    static final class Filter {
        @Option(
                names = {"-q", "--search"},
                paramLabel = "TEXT",
                description = "Any part of the SKU.")
        @Nullable
        String search;

        @Mixin
        final Paging paging = new Paging();
    }
}
