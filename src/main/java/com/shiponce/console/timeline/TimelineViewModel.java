package com.shiponce.console.timeline;

import static java.util.Objects.requireNonNullElse;

import com.shiponce.console.kit.Pages;
import com.shiponce.console.kit.Place;
import com.shiponce.console.kit.Session;
import com.shiponce.console.kit.Words;
import com.shiponce.core.common.Json;
import com.shiponce.core.common.Page;
import com.shiponce.core.timeline.Step;
import com.shiponce.core.timeline.Timeline;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** Whose steps are shown, and which request among them is marked. */
final class TimelineViewModel {
    private static final int STEPS_PER_PAGE = 500;

    final Pages<Step> steps;
    final StringProperty typed = new SimpleStringProperty("");
    final StringProperty marked = new SimpleStringProperty("");
    /** The order that the steps belong to, once they are read. */
    final ObjectProperty<Optional<String>> order = new SimpleObjectProperty<>(Optional.empty());

    final BooleanProperty oneRequest = new SimpleBooleanProperty();

    private final Session session;

    TimelineViewModel(Session session) {
        this.session = session;
        steps = new Pages<>(session.background(), step -> step);
        steps.page()
                .onAnswer(page -> order.set(page.items().stream()
                        .flatMap(step -> Stream.ofNullable(step.order()))
                        .findFirst()));
    }

    void showTyped() {
        String text = typed.get().strip();
        if (!text.isEmpty()) {
            show(Place.Steps.namesRequest(text) ? new Place.Steps(null, text) : new Place.Steps(text, null));
        }
    }

    void show(Place.Steps place) {
        String orderId = place.order();
        String requestId = requireNonNullElse(place.requestId(), "");
        Timeline timeline = session.services().timeline();
        typed.set(orderId == null ? requestId : orderId);
        oneRequest.set(orderId == null);
        marked.set(requestId);
        steps.show(after -> orderId == null
                ? timeline.ofRequest(requestId, STEPS_PER_PAGE, after)
                : timeline.ofOrder(orderId, STEPS_PER_PAGE, after));
    }

    void widenToOrder() {
        order.get().ifPresent(id -> show(new Place.Steps(id, marked.get())));
    }

    void openOrder() {
        order.get().ifPresent(id -> session.frame().go(new Place.OfOrder(id)));
    }

    /** Copies the selected steps, or with {@code all} the whole page, and says so. */
    void copy(boolean all, Consumer<String> clipboard) {
        List<Step> rows = all
                ? steps.page().current().map(Page::items).orElse(List.of())
                : steps.selected().get();
        clipboard.accept(Words.of("timeline.copyHeader") + "\n"
                + rows.stream().map(TimelineViewModel::line).collect(Collectors.joining()));
        session.succeeded("timeline.copied", rows.size());
    }

    private static String line(Step step) {
        return Stream.<String>of(
                        Json.write(step.at()).replace("\"", ""),
                        step.requestId(),
                        step.request(),
                        step.actor(),
                        step.step().code(),
                        requireNonNullElse(step.detail(), ""))
                .map(TimelineViewModel::cell)
                .collect(Collectors.joining("\t", "", "\n"));
    }

    /** Text from outside stays one cell of text in a spreadsheet, and never becomes a formula. */
    private static String cell(String text) {
        return text.replaceAll("\\s+", " ").replaceFirst("^(?= ?[=+@\"-])", "'");
    }
}
