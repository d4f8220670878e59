package com.shiponce.console.controls;

import javafx.beans.DefaultProperty;
import javafx.geometry.Orientation;
import javafx.scene.control.ScrollPane;

/** A scroll pane that asks for the height of its content once that has wrapped, and scrolls only if it gets less. */
@DefaultProperty("content")
public final class FittedScroll extends ScrollPane {
    public FittedScroll() {
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setMinHeight(0);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        double inner = width < 0 ? width : width - snappedLeftInset() - snappedRightInset();
        return snappedTopInset() + Math.ceil(getContent().prefHeight(inner)) + snappedBottomInset();
    }
}
