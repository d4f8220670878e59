package com.shiponce.console.timeline;

import com.shiponce.console.controls.Nodes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** A strip on a burst's axis, which lays its parts out by their times. */
final class Track extends Pane {
    private static final double MIN_SPAN_WIDTH = 2;

    private final long axisMillis;
    private final List<Runnable> placements = new ArrayList<>();

    Track(Burst burst) {
        axisMillis = burst.axisMillis();
        getStyleClass().add("lane-track");
        HBox.setHgrow(this, Priority.ALWAYS);
        setPrefWidth(0);
        setMinSize(0, 0);
        setPrefHeight(0);
    }

    /** Centres a node on a moment. */
    void mark(Region node, long millis) {
        add(node, () -> place(node, x(millis) - node.prefWidth(-1) / 2, node.prefWidth(-1)));
    }

    /** Draws a line of the grid. */
    void rule(long millis) {
        Region line = Nodes.styled(new Region(), "rule");
        add(line, () -> line.resizeRelocate(Math.rint(x(millis)), 0, 1, getHeight()));
    }

    /** Stretches a label from one moment to another, with the first of the texts that fits in it. */
    void span(Label bar, long fromMillis, long toMillis, String... texts) {
        List<Label> measures =
                Arrays.stream(texts).map(text -> Nodes.line(text, "bar-text")).toList();
        measures.forEach(measure -> measure.setMouseTransparent(true));
        add(bar, () -> {
            double width = Math.max(MIN_SPAN_WIDTH, x(toMillis) - x(fromMillis));
            place(bar, x(fromMillis), width);
            Optional<Label> fitting = measures.stream()
                    .filter(measure -> measure.prefWidth(-1) + 12 <= width)
                    .findFirst();
            for (Label measure : measures) {
                measure.setVisible(fitting.equals(Optional.of(measure)));
                place(measure, x(fromMillis) + (width - measure.prefWidth(-1)) / 2, measure.prefWidth(-1));
            }
        });
        measures.forEach(measure -> getChildren()
                .add(Nodes.styled(measure, "on-" + bar.getStyleClass().getLast())));
    }

    private void add(Node node, Runnable placement) {
        getChildren().add(node);
        placements.add(placement);
    }

    private void place(Region node, double x, double width) {
        double height = node.prefHeight(-1);
        node.resizeRelocate(Math.rint(x), Math.rint((getHeight() - height) / 2), Math.ceil(width), height);
    }

    private double x(long millis) {
        return snappedLeftInset() + (getWidth() - snappedLeftInset() - snappedRightInset()) * millis / axisMillis;
    }

    @Override
    protected void layoutChildren() {
        placements.forEach(Runnable::run);
    }
}
