package com.shiponce.providers.fedex;

import static com.shiponce.providers.Parcels.done;
import static com.shiponce.providers.Parcels.kind;
import static com.shiponce.providers.Parcels.ticket;
import static com.shiponce.testing.TestShop.usd;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.shiponce.core.accounts.Account;
import com.shiponce.core.accounts.ProviderFailure;
import com.shiponce.core.carriers.CarrierLabel;
import com.shiponce.core.carriers.LabelId;
import com.shiponce.core.carriers.RefundState;
import com.shiponce.core.carriers.Tracking;
import com.shiponce.providers.Replay;
import com.shiponce.providers.http.StubServer;
import com.shiponce.testing.Shared;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The adapter against FedEx's sample replies, and against others that its spec allows. */
class FedExTest {
    private static final LabelId SECOND_PIECE = new LabelId("2", "2", "FedEx", "1");

    @RegisterExtension
    final StubServer server = new StubServer();

    private final FedEx fedEx = new FedEx();
    private Replay replay;
    private Account account;

    @BeforeEach
    void start() {
        replay = new Replay(server, "fedex");
        account = replay.account();
    }

    @Test
    void twentyOnePiecesShareTheShipmentsPriceToTheCent() {
        example(200, "ship-21-pieces");

        List<CarrierLabel> labels = done(fedEx.buy(account, ticket("FEDEX_GROUND", 21)));

        assertThat(labels).hasSize(21).allSatisfy(label -> {
            assertThat(label.id().group()).isEqualTo("794791341818");
            assertThat(label.cost()).isIn(usd(21181), usd(21182));
            assertThat(label.news().file().mediaType()).isEqualTo("application/pdf");
        });
        assertThat(labels.stream().mapToLong(label -> label.cost().minor()).sum())
                .isEqualTo(444_819);
    }

    @Test
    void theOtherSamplesMeanWhatTheySay() throws Exception {
        example(200, "cancel");
        example(200, "ship-single");
        example(200, "track");
        example(400, "error");

        assertThat(done(fedEx.voidLabel(account, SECOND_PIECE))).isEqualTo(RefundState.NOT_BILLED);
        assertThat(replay.sentJson().path("trackingNumber").asText())
                .as("the master")
                .isEqualTo("1");
        assertThat(done(fedEx.buy(account, ticket("STANDARD_OVERNIGHT", 1))))
                .extracting(
                        label -> label.id().trackingNumber(),
                        label -> label.news().file())
                .containsExactly(tuple("794953535000", null));
        assertThat(fedEx.track(account, SECOND_PIECE).orElseThrow().scans())
                .containsExactly(new Tracking.Scan(
                        Instant.parse("2018-02-02T19:01:00Z"),
                        Tracking.Status.IN_TRANSIT,
                        "Picked Up",
                        "SEATTLE, WA, US"));
        assertThatThrownBy(() -> fedEx.track(account, SECOND_PIECE))
                .hasMessageContaining("Please provide tracking number");
    }

    @Test
    void aPieceIsKnownByItsSequenceNumberAndNeverGuessed() {
        String shipped = """
                {'output': {'transactionShipments': [{'pieceResponses': [%s], 'completedShipmentDetail':
                 {'shipmentRating': {'shipmentRateDetails': [{'totalNetCharge': 10.01}]}}}]}}""";
        replay.reply(
                200,
                shipped.formatted(
                        "{'trackingNumber': 'c', 'packageSequenceNumber': 3}, {'trackingNumber': 'a', 'packageSequenceNumber': 1}"));
        replay.reply(200, shipped.formatted("{'trackingNumber': 'c'}, {'trackingNumber': 'a'}"));

        assertThat(done(fedEx.buy(account, ticket("FEDEX_GROUND", 3))))
                .extracting(label -> label.id().handle(), CarrierLabel::reference, CarrierLabel::cost)
                .containsExactly(tuple("c", "REF1C", usd(501)), tuple("a", "REF1A", usd(500)));
        assertThat(kind(fedEx.buy(account, ticket("FEDEX_GROUND", 3)))).isEqualTo("Unknown");
    }

    @ParameterizedTest
    @CsvSource({
        "400, RECIPIENTCONTACT.PHONENUMBER.INVALID, Refused",
        "400, SYSTEM.UNEXPECTED.ERROR, Unknown",
        "400, SOMETHING.NEW, Unknown",
        "500, INVALID.INPUT.EXCEPTION, Unknown"
    })
    void onlyAListedRefusalFailsABuy(int status, String code, String outcome) {
        replay.reply(status, "{'errors': [{'code': '" + code + "'}]}");

        assertThat(kind(fedEx.buy(account, ticket("FEDEX_GROUND", 1)))).isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({"true, Done", "false, Refused", "null, Unknown"})
    void aVoidGoesByCancelledShipmentAndNotByTheStatus(String cancelled, String outcome) {
        replay.reply(200, "{'output': {'cancelledShipment': " + cancelled + "}}");

        assertThat(kind(fedEx.voidLabel(account, SECOND_PIECE))).isEqualTo(outcome);
    }

    @Test
    void beingDeniedTrackingDoesNotPauseTheAccount() {
        replay.reply(403, "{'errors': [{'code': 'FORBIDDEN.ERROR'}]}");

        assertThatThrownBy(() -> fedEx.track(account, SECOND_PIECE))
                .hasFieldOrPropertyWithValue("kind", ProviderFailure.Kind.REJECTED);
    }

    private void example(int status, String name) {
        server.reply(
                status,
                Shared.json("providers/fedex/examples/" + name + ".body.json").toString());
    }
}
