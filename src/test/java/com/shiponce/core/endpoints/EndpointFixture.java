package com.shiponce.core.endpoints;

import static com.shiponce.testing.TestShop.eventually;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.shiponce.core.outbox.Event;
import com.shiponce.core.outbox.Outbox;
import com.shiponce.testing.TestShop;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;

/** One shop for a class of tests, each of which has a new receiver and a new endpoint, "erp". */
abstract class EndpointFixture {
    static final String ERP = "erp";

    static TestShop shop;
    static Endpoints endpoints;

    final Receiver receiver = new Receiver();
    String secret;

    @BeforeAll
    static void openShop() {
        shop = TestShop.open();
        endpoints = shop.services.endpoints();
    }

    @AfterAll
    static void closeShop() {
        shop.close();
    }

    @BeforeEach
    void addEndpoint() {
        secret = requireNonNull(add(ERP, receiver).secret());
    }

    @AfterEach
    void removeEndpoints() {
        endpoints.list().items().forEach(endpoint -> endpoints.remove(endpoint.name()));
        receiver.close();
        shop.sql("delete from outbox; delete from cases");
    }

    static Endpoints.Saved add(String name, Receiver at, Event.Type... types) {
        return endpoints.save(name, new EndpointSettings(at.url(), List.of(types), null));
    }

    /** The fact "A/2" belongs to order A. One without a slash belongs to no order. */
    static Event event(String fact) {
        String order = fact.contains("/") ? fact.substring(0, fact.indexOf('/')) : null;
        return new Event(Event.Type.LABEL_VOIDED, fact, order, Map.of("fact", fact));
    }

    static void announce(String... facts) {
        shop.core
                .database()
                .run(tx -> Outbox.addAll(
                        tx, 1, Stream.of(facts).map(EndpointFixture::event).toList()));
    }

    static String[] facts(String pattern, int count) {
        return IntStream.range(0, count).mapToObj(pattern::formatted).toArray(String[]::new);
    }

    static EndpointView erp() {
        return endpoints.list().items().getFirst();
    }

    static List<MessageView> log() {
        return endpoints.log(ERP, null, null, 1000, null).items();
    }

    static MessageView message(String fact) {
        return log().stream()
                .filter(each -> each.body().contains('"' + fact + '"'))
                .findFirst()
                .orElseThrow();
    }

    static void awaitPending(long count) {
        eventually(() -> assertThat(erp().pending()).isEqualTo(count));
    }

    static void awaitAttempts(String fact, int count) {
        eventually(() -> assertThat(message(fact).attempts()).hasSize(count));
    }

    /** Moves the database's clock on, by moving back every time that is compared with it. */
    static void advance(Duration time) {
        shop.sql("""
                update endpoints set paused_until = paused_until - @, probe_at = probe_at - @, failing_since = failing_since - @;
                update endpoint_messages set due_at = due_at - @, failed_at = failed_at - @, failing_since = failing_since - @
                """.replace("@", "interval '" + time.toSeconds() + " seconds'"));
    }
}
