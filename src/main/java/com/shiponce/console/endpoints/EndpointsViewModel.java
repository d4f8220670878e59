package com.shiponce.console.endpoints;

import com.shiponce.console.kit.Pages;
import com.shiponce.console.kit.Session;
import com.shiponce.core.common.Page;
import com.shiponce.core.endpoints.EndpointView;
import com.shiponce.core.endpoints.Endpoints;
import com.shiponce.core.endpoints.MessageView;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The endpoints, and the delivery log of the one that is selected. */
final class EndpointsViewModel {
    final Pages<EndpointView> rows;
    final Pages<MessageView> log;
    final ObjectProperty<Optional<EndpointView>> selected = new SimpleObjectProperty<>(Optional.empty());
    final BooleanProperty pendingOnly = new SimpleBooleanProperty();
    final StringProperty order = new SimpleStringProperty("");

    private final Endpoints endpoints;

    /** The endpoint to select as soon as it is listed, or empty. */
    private String awaited = "";

    EndpointsViewModel(Session session) {
        endpoints = session.services().endpoints();
        rows = new Pages<>(session.background(), EndpointView::name);
        log = new Pages<>(session.background(), MessageView::webhookId);
        rows.show(_ -> endpoints.list());
        rows.selected().subscribe(chosen -> selected.set(chosen.stream().findFirst()));
        selected.map(chosen -> chosen.map(EndpointView::name)).subscribe((_, _) -> readLog());
        pendingOnly.subscribe((_, _) -> readLog());
        order.subscribe((_, _) -> readLog());
    }

    private void readLog() {
        Optional<String> name = selected.get().map(EndpointView::name);
        boolean pending = pendingOnly.get();
        String id = order.get().isBlank() ? null : order.get().strip();
        log.selected().set(List.of());
        log.show(after -> name.map(of -> endpoints.log(of, pending, id, Pages.SIZE, after))
                .orElse(Page.whole(List.of())));
    }

    void await(String name) {
        awaited = name;
    }

    /** The endpoint that should now be selected, unless the selection is right as it is. */
    Optional<EndpointView> toSelect(List<EndpointView> listed) {
        Optional<EndpointView> come =
                listed.stream().filter(row -> row.name().equals(awaited)).findFirst();
        come.ifPresent(_ -> awaited = "");
        return come.or(
                () -> listed.stream().findFirst().filter(_ -> selected.get().isEmpty()));
    }

    void refresh() {
        rows.page().refresh();
        log.page().refresh();
    }
}
