package com.shiponce.console.controls;

import javafx.scene.input.KeyCode;
import org.controlsfx.control.textfield.CustomTextField;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A box that narrows the list beside it. Esc empties it. */
public final class SearchField extends CustomTextField {
    public SearchField() {
        getStyleClass().add("search-field");
        setLeft(new FontIcon(Feather.SEARCH));
        accessibleTextProperty().bind(promptTextProperty());
        setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                clear();
            }
        });
    }
}
