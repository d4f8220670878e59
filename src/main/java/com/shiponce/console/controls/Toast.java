package com.shiponce.console.controls;

import com.shiponce.console.kit.Status;
import com.shiponce.console.kit.Tone;
import javafx.animation.PauseTransition;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;

/** How the last action ended. Good news fades; anything else stays until it is dismissed or replaced. */
public final class Toast extends HBox {
    private final PauseTransition lingering = new PauseTransition(Duration.seconds(8));

    public Toast() {

        setMaxHeight(USE_PREF_SIZE);
        setVisible(false);
        lingering.setOnFinished(_ -> setVisible(false));
    }

    public void show(Tone tone, String message) {
        Paragraph text = Nodes.text(message, "toast-text");
        text.setMaxWidth(Double.MAX_VALUE);
        setHgrow(text, Priority.ALWAYS);
        getChildren()
                .setAll(
                        Nodes.mark(new Status(tone, "")),
                        text,
                        Nodes.iconButton("dialog.close", Feather.X, () -> setVisible(false)));
        getStyleClass().setAll("toast", tone.code());
        setVisible(true);
        lingering.stop();
        if (tone == Tone.SUCCESS || tone == Tone.ACCENT) {
            lingering.play();
        }
    }
}
