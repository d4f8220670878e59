package com.shiponce.console.webhooks;

import com.shiponce.console.controls.Nodes;
import com.shiponce.console.kit.Formats;
import com.shiponce.console.kit.Words;
import com.shiponce.core.payments.Webhooks;
import java.time.Duration;
import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** Counts by length of time, as one labelled bar a row. */
public final class Histogram extends GridPane {
    public Histogram() {
        getStyleClass().add("histogram");
    }

    void show(List<Webhooks.Bucket> buckets) {
        long all = buckets.stream().mapToLong(Webhooks.Bucket::count).sum();
        long most = buckets.stream().mapToLong(Webhooks.Bucket::count).max().orElse(0);
        getChildren().clear();
        for (Webhooks.Bucket bucket : buckets) {
            Region bar = Nodes.styled(new Region(), "bar");
            Pane track = Nodes.styled(new Pane(bar), "track");
            track.setPrefWidth(0);
            setHgrow(track, Priority.ALWAYS);
            bar.prefWidthProperty().bind(track.widthProperty().multiply((double) bucket.count() / Math.max(1, most)));
            bar.setVisible(bucket.count() > 0);
            Label count = Nodes.whole(Formats.count(bucket.count()), "small", bucket.count() > 0 ? "strong" : "muted");
            Label share = Nodes.whole(
                    bucket.count() == 0 ? "" : Words.of("webhooks.share", (double) bucket.count() / all),
                    "muted",
                    "small");
            setHalignment(count, HPos.RIGHT);
            setHalignment(share, HPos.RIGHT);
            addRow(getRowCount(), Nodes.whole(range(bucket), "small"), track, count, share);
        }
    }

    private static String range(Webhooks.Bucket bucket) {
        if (bucket.belowMillis() == null) {
            return Words.of("webhooks.from", span(bucket.fromMillis()));
        }
        return bucket.fromMillis() == 0
                ? Words.of("webhooks.below", span(bucket.belowMillis()))
                : Words.of("webhooks.between", span(bucket.fromMillis()), span(bucket.belowMillis()));
    }

    private static String span(long millis) {
        return millis == 1000 ? Words.of("span.seconds", 1) : Formats.span(Duration.ofMillis(millis));
    }
}
