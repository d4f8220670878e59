package com.shiponce.console.controls;

import com.shiponce.console.kit.Prompt;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Shows prompts over the window. Whatever lies under the top one is disabled, so neither keys nor clicks reach it. */
public final class Dialogs {
    private final StackPane layers;

    public Dialogs(StackPane layers) {
        this.layers = layers;
    }

    public void show(Prompt prompt, @Nullable Node form) {
        Node focused = layers.getScene().getFocusOwner();
        PromptController controller = new PromptController(prompt, form);
        Parent layer = Nodes.view("prompt", controller);
        layers.getChildren().add(layer);
        enableTopOnly();
        layer.applyCss();
        layers.layout();
        controller.focus();
        prompt.open.subscribe((_, _) -> {
            layers.getChildren().remove(layer);
            enableTopOnly();
            Optional.ofNullable(focused).ifPresent(Node::requestFocus);
        });
    }

    private void enableTopOnly() {
        Node top = layers.getChildren().getLast();
        layers.getChildren().forEach(layer -> layer.setDisable(!layer.equals(top)));
    }
}
