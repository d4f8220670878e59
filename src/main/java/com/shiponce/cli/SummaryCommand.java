package com.shiponce.cli;

import static com.shiponce.cli.Report.row;

import com.shiponce.core.labels.LabelStatus;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "summary", description = "Count labels, webhooks and ledger rows, exactly.")
final class SummaryCommand implements Runnable {
    private final Session session;

    SummaryCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        session.print(
                session.services().overview().summary(),
                summary -> new Report()
                        .field("Deliveries", summary.webhooks().deliveries())
                        .field("Duplicates", summary.webhooks().duplicates())
                        .field("Refused", summary.webhooks().refused())
                        .field("Ledger rows", summary.transactions())
                        .table(
                                "LABELS, COUNT",
                                List.of(LabelStatus.values()),
                                status -> row(status, summary.labels().getOrDefault(status, 0L))));
    }
}
