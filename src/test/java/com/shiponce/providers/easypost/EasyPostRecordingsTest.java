package com.shiponce.providers.easypost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.shiponce.core.accounts.ProviderFailure.Kind;
import com.shiponce.core.calls.Outcome;
import com.shiponce.core.carriers.CarrierLabel;
import com.shiponce.core.carriers.LabelId;
import com.shiponce.core.carriers.LabelNews;
import com.shiponce.core.carriers.Offer;
import com.shiponce.core.carriers.Rate;
import com.shiponce.core.carriers.RefundState;
import com.shiponce.core.carriers.Shipment;
import com.shiponce.core.common.Money;
import com.shiponce.core.common.Page;
import com.shiponce.providers.http.StubServer;
import com.shiponce.testing.Shared;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import mockwebserver3.RecordedRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Replays exchanges that were recorded with the real API. */
class EasyPostRecordingsTest {
    @RegisterExtension
    final StubServer server = new StubServer();

    private final EasyPost carrier = new EasyPost();

    @Test
    void aShipmentIsCreatedAndBoughtAsRecorded() throws Exception {
        JsonNode create = replay("buy-1-create");
        JsonNode buy = replay("buy-2-buy");
        Shipment shipment = Samples.shipment("1");

        Offer offer = carrier.offer(server.account(), shipment);
        Rate cheapest = Collections.min(
                offer.rates(), Comparator.comparingLong(rate -> rate.price().minor()));
        var outcome = carrier.buy(server.account(), Samples.ticket(offer.handle(), cheapest));

        assertThat(offer.rates())
                .filteredOn(Rate::express)
                .extracting(Rate::service)
                .containsExactly("Express");
        assertThat(server.request().getTarget())
                .isEqualTo(create.at("/request/path").asText());
        assertSentAsRecorded(buy);
        Instant boughtAt =
                Instant.parse(buy.at("/response/body/postage_label/created_at").asText());
        assertThat(outcome)
                .isEqualTo(new Outcome.Done<>(List.of(new CarrierLabel(
                        new LabelId(
                                offer.handle(),
                                buy.at("/response/body/tracking_code").asText(),
                                "USPS",
                                null),
                        "123",
                        "GroundAdvantage",
                        new Money(607, "USD"),
                        boughtAt,
                        boughtAt.plus(Duration.ofDays(30)),
                        new LabelNews(
                                RefundState.NONE,
                                false,
                                buy.at("/response/body/postage_label/label_url").asText(),
                                null)))));
    }

    @Test
    void aLookupTellsABoughtShipmentFromAnUnboughtOne() {
        JsonNode bought = replay("shipment-retrieve-bought").at("/response/body");
        JsonNode unbought = replay("shipment-retrieve-unbought").at("/response/body");
        replay("error-404-not-found");

        assertThat(lookUp(bought.path("id").asText()).stream()
                        .map(label -> label.id().trackingNumber()))
                .contains(bought.path("tracking_code").asText());
        assertThat(lookUp(unbought.path("id").asText())).isEmpty();
        assertThat(lookUp("shp_gone")).isEmpty();
    }

    @Test
    void aSubmittedRefundIsAVoid() throws Exception {
        JsonNode refund = replay("refund-2-submitted");

        assertThat(carrier.voidLabel(
                        server.account(),
                        Samples.id(refund.at("/response/body/id").asText())))
                .extracting("result")
                .isEqualTo(RefundState.REQUESTED);
        assertSentAsRecorded(refund);
    }

    @Test
    void theSecondPageIsAskedForWhereTheFirstEnded() {
        JsonNode one = replay("shipment-list-page-1");
        JsonNode two = replay("shipment-list-page-2");

        Page<CarrierLabel> first = carrier.billed(server.account(), Instant.EPOCH, Instant.now(), null);
        Page<CarrierLabel> second = carrier.billed(server.account(), Instant.EPOCH, Instant.now(), first.next());

        assertThat(two.at("/request/path").asText()).contains("before_id=" + first.next());
        assertThat(first.items()).hasSize(one.at("/response/body/shipments").size());
        assertThat(second.items()).hasSize(two.at("/response/body/shipments").size());
        assertThat(second.items().getFirst().news().scanned())
                .as("a delivered parcel")
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "error-403-key-inactive, ACCOUNT_BLOCKED, APIKEY.INACTIVE",
        "error-404-errors-as-strings, REJECTED, No eligible insurance",
        "error-422-address-verify, REJECTED, street1: House number is missing",
        "error-422-parameter-required, REJECTED, shipment: cannot be blank"
    })
    void anErrorNamesItsCause(String recording, Kind kind, String cause) {
        replay(recording);

        assertThatThrownBy(() -> carrier.offer(server.account(), Samples.shipment("1")))
                .hasFieldOrPropertyWithValue("kind", kind)
                .hasMessageContaining(cause);
    }

    private JsonNode replay(String name) {
        JsonNode exchange = Shared.json("providers/easypost/recorded/" + name + ".json");
        server.reply(
                exchange.at("/response/status").asInt(),
                exchange.at("/response/body").toString());
        return exchange;
    }

    private void assertSentAsRecorded(JsonNode exchange) throws InterruptedException {
        RecordedRequest sent = server.request();
        assertThat(sent.getMethod()).isEqualTo(exchange.at("/request/method").asText());
        assertThat(sent.getTarget()).isEqualTo(exchange.at("/request/path").asText());
        assertThat(sent.getBody().utf8()).isEqualTo(exchange.at("/request/body").toString());
    }

    private List<CarrierLabel> lookUp(String handle) {
        return carrier.lookUp(server.account(), Samples.ticket(handle, null)).labels();
    }
}
