package com.shiponce.console.controls;

import com.shiponce.console.kit.Tone;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What stands in for content that is empty, still loading or out of reach. */
public final class Placeholder extends VBox {
    public Placeholder() {
        getStyleClass().add("placeholder-pane");
    }

    public void showEmpty(Feather icon, String title, String hint) {
        getChildren()
                .setAll(
                        Nodes.styled(new StackPane(new FontIcon(icon)), "emblem"),
                        Nodes.text(title, "heading"),
                        Nodes.text(hint, "muted"));
    }

    public void showLoading(String title) {
        getChildren().setAll(new ProgressIndicator(), Nodes.text(title, "muted"));
    }

    public void showFailure(String title, String message) {
        showEmpty(Feather.ALERT_OCTAGON, title, message);
        getChildren().getFirst().getStyleClass().add(Tone.DANGER.code());
    }
}
