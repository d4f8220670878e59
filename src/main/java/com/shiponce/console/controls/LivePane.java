package com.shiponce.console.controls;

import com.shiponce.console.kit.Live;
import com.shiponce.console.kit.Words;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.beans.DefaultProperty;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Shows its content while a {@link Live} has an answer, and otherwise why there is none. */
@DefaultProperty("content")
public final class LivePane extends StackPane {
    private final Placeholder cover = new Placeholder();
    private final StackPane holder = new StackPane();
    /** Most answers come sooner than this, and a spinner for them would only flicker. */
    private final PauseTransition patience = new PauseTransition(Duration.millis(250));

    private Consumer<Placeholder> idle = _ -> {};

    public LivePane() {
        getChildren().addAll(holder, cover);
        holder.visibleProperty().bind(cover.visibleProperty().not());
        holder.setMinSize(0, 0);
        patience.setOnFinished(_ -> cover(placeholder -> placeholder.showLoading(Words.of("state.loading"))));
    }

    public @Nullable Node getContent() {
        return holder.getChildren().isEmpty() ? null : holder.getChildren().getFirst();
    }

    public void setContent(Node content) {
        holder.getChildren().setAll(content);
    }

    /** Says what to do while nothing is asked. Call it before {@link #watch}. */
    public void whenIdle(Feather icon, String titleKey, String hintKey) {
        idle = placeholder -> placeholder.showEmpty(icon, Words.of(titleKey), Words.of(hintKey));
    }

    public void watch(Live<?> live) {
        live.phase().subscribe(phase -> {
            patience.stop();
            switch (phase) {
                case IDLE -> cover(idle);
                case LOADING -> patience.playFromStart();
                case READY -> {
                    cover.setVisible(false);
                    cover.getChildren().clear();
                }
                case FAILED ->
                    cover(placeholder -> {
                        placeholder.showFailure(
                                Words.of("state.failed"), live.failure().getValue());
                        placeholder.getChildren().add(Nodes.button("state.retry", Feather.REFRESH_CW, live::refresh));
                    });
            }
        });
    }

    private void cover(Consumer<Placeholder> with) {
        with.accept(cover);
        cover.setVisible(true);
    }
}
