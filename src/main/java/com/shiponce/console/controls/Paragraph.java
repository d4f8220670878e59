package com.shiponce.console.controls;

import javafx.scene.control.Label;

/** Text that wraps instead of being cut short, and takes no room while it is empty. */
public class Paragraph extends Label {
    public Paragraph() {
        setWrapText(true);
        setMinHeight(USE_PREF_SIZE);
        Nodes.showWhile(this, textProperty().isNotEmpty());
    }
}
