package com.shiponce.console.webhooks;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.shiponce.console.kit.Live;
import com.shiponce.console.kit.Pages;
import com.shiponce.console.kit.Place;
import com.shiponce.console.kit.Session;
import com.shiponce.console.kit.Words;
import com.shiponce.core.common.Json;
import com.shiponce.core.payments.Delivery;
import com.shiponce.core.payments.DeliveryOutcome;
import com.shiponce.core.payments.Webhooks;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The deliveries, today's counts, and the one delivery that is open. */
final class WebhooksViewModel {
    /** All accounts together, for the UTC day by which the core counts. */
    record Today(long deliveries, long duplicates, long refused, String refusals) {}

    final Pages<Delivery> rows;
    final Live<Today> today;
    final Live<Webhooks.DeliveryDetail> detail;
    final ObjectProperty<Optional<DeliveryOutcome>> filter = new SimpleObjectProperty<>(Optional.empty());

    private final Session session;

    WebhooksViewModel(Session session) {
        this.session = session;
        Webhooks webhooks = session.services().webhooks();
        rows = new Pages<>(session.background(), Delivery::requestId);
        today = session.live();
        detail = session.live();
        today.ask(() -> today(webhooks.days().items()));
        filter.subscribe(outcome ->
                rows.show(after -> webhooks.deliveries(outcome.orElse(null), null, null, Pages.SIZE, after)));
        rows.selected()
                .subscribe(selected -> selected.forEach(row -> detail.ask(() -> {
                    Webhooks.DeliveryDetail read = webhooks.delivery(row.requestId());
                    return new Webhooks.DeliveryDetail(read.delivery(), pretty(read.payload()));
                })));
    }

    private static Today today(List<Webhooks.DeliveryDay> days) {
        List<Webhooks.DeliveryDay> accounts = days.stream()
                .filter(day -> day.day().equals(LocalDate.now(ZoneOffset.UTC)))
                .toList();
        return new Today(
                accounts.stream().mapToLong(Webhooks.DeliveryDay::deliveries).sum(),
                accounts.stream().mapToLong(Webhooks.DeliveryDay::duplicates).sum(),
                accounts.stream().mapToLong(Webhooks.DeliveryDay::refused).sum(),
                accounts.stream()
                        .filter(day -> day.lastRefusal() != null)
                        .map(day -> Words.of("webhooks.lastRefusal", day.account(), requireNonNull(day.lastRefusal())))
                        .collect(Collectors.joining("\n")));
    }

    private static String pretty(String payload) {
        try {
            return Json.MAPPER.readTree(payload).toPrettyString();
        } catch (JsonProcessingException _) {
            return payload; // What could not be read is shown as it came.
        }
    }

    void refresh() {
        rows.page().refresh();
        today.refresh();
    }

    void openTimeline() {
        open().ifPresent(delivery -> session.frame()
                .go(new Place.Steps(hasOrder(delivery) ? delivery.order() : null, delivery.requestId())));
    }

    void openOrder() {
        open().map(Delivery::order).ifPresent(order -> session.frame().go(new Place.OfOrder(order)));
    }

    /** An unmatched payment names an order that had not come. */
    static boolean hasOrder(Delivery delivery) {
        return delivery.order() != null && delivery.outcome() != DeliveryOutcome.UNMATCHED;
    }

    private Optional<Delivery> open() {
        return detail.current().map(Webhooks.DeliveryDetail::delivery);
    }
}
