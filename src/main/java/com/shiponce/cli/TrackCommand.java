package com.shiponce.cli;

import static com.shiponce.cli.Report.row;

import com.shiponce.core.Services;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.labels.ChargeView;
import com.shiponce.core.labels.ParcelKey;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "track", description = "Ask the carrier where a parcel is.")
final class TrackCommand implements Runnable {
    @Mixin
    final ParcelChoice parcel = new ParcelChoice();

    @Option(names = "--attempt", paramLabel = "N", description = "Default: the latest that has a label.")
    @Nullable
    Integer attempt;

    @Option(names = "--stored", description = "Show the scans that are stored, and call no carrier.")
    boolean stored;

    private final Session session;

    TrackCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        Services services = session.services();
        ParcelKey key = parcel.in(services);
        long charge = services.overview().order(key.order()).labels().stream()
                .filter(label -> label.key().equals(key))
                .flatMap(label -> label.attempts().reversed().stream())
                .filter(each -> attempt == null || each.number() == attempt)
                .flatMap(each -> each.charges().stream())
                .min(Comparator.comparing(ChargeView::surplus))
                .orElseThrow(() -> Refusal.notFound("There is no such label of %s to track.".formatted(key)))
                .id();
        session.print(
                stored
                        ? services.postage().tracking(charge)
                        : services.postage().track(charge),
                tracking -> new Report()
                        .field("Tracking", tracking.trackingNumber())
                        .field("Status", tracking.status())
                        .table(
                                "AT, STATUS, PLACE, SCAN",
                                tracking.scans(),
                                scan -> row(scan.at(), scan.status(), scan.place(), scan.description())));
    }
}
