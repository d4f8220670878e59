package com.shiponce.console.counts;

import com.shiponce.console.kit.Pages;
import com.shiponce.console.kit.Session;
import com.shiponce.core.Services;
import com.shiponce.core.common.Page;
import com.shiponce.core.counts.Counts;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The counts whose names hold a text, or those that one order draws on. */
final class CountsViewModel {
    final Pages<Counts.Count> rows;
    final StringProperty search = new SimpleStringProperty("");

    /** The order to which the list is narrowed, or empty. */
    final StringProperty order = new SimpleStringProperty("");

    private final Services services;

    CountsViewModel(Session session) {
        services = session.services();
        rows = new Pages<>(session.background(), Counts.Count::sku);
        order.subscribe(_ -> list());
        search.subscribe((_, _) -> {
            order.set("");
            list();
        });
    }

    private void list() {
        String id = order.get();
        String text = search.get().strip();
        rows.show(after -> id.isEmpty() ? services.counts().list(text, Pages.SIZE, after) : drawnOnBy(id));
    }

    private Page<Counts.Count> drawnOnBy(String id) {
        return Page.whole(services.overview().order(id).order().items().stream()
                .flatMap(item -> Stream.ofNullable(item.sku()))
                .distinct()
                .flatMap(sku -> CountFlow.find(services.counts(), sku).stream())
                .toList());
    }
}
