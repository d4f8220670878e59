package com.shiponce.providers.easypost;

import static com.shiponce.testing.TestShop.CUSTOMER;
import static com.shiponce.testing.TestShop.with;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.shiponce.core.accounts.Account;
import com.shiponce.core.accounts.AccountSettings;
import com.shiponce.core.accounts.Mode;
import com.shiponce.core.carriers.AddressCheck;
import com.shiponce.core.carriers.Tracking;
import com.shiponce.core.common.Address;
import com.shiponce.core.common.Digests;
import com.shiponce.core.payments.WebhookRequest;
import com.shiponce.providers.Parcels;
import com.shiponce.providers.Replay;
import com.shiponce.providers.http.StubServer;
import com.shiponce.sandbox.Sandbox;
import com.shiponce.sandbox.easypost.EasyPostSide;
import com.shiponce.testing.Shared;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** EasyPost's tracking, its signed webhook, its address check and its customs data. */
class EasyPostTrackingTest {
    @RegisterExtension
    final StubServer server = new StubServer();

    private final EasyPost easyPost = new EasyPost();

    @Test
    void easyPostsOwnVectorVerifiesWithAnAccentedSecret() {
        JsonNode vector = Shared.json("providers/easypost/webhook/signature-vector.json");
        Account live = with(account(vector.path("test_secret").asText()), "mode", Mode.LIVE);
        WebhookRequest request =
                request(vector.path("value").asText(), Shared.bytes("providers/easypost/webhook/signed-body.json"));

        assertThat(easyPost.read(live, request).map(Tracking::status)).contains(Tracking.Status.IN_TRANSIT);
        assertThatThrownBy(() -> easyPost.read(with(live, "mode", Mode.TEST), request))
                .hasMessageContaining("Wrong mode");
    }

    @Test
    void aSampleEventGivesItsScans() {
        Account live = with(account("s"), "mode", Mode.LIVE);

        assertThat(easyPost.read(live, signed("s", Shared.bytes("samples/tracking/easypost_event_in_transit.json")))
                        .orElseThrow()
                        .scans())
                .contains(new Tracking.Scan(
                        Instant.parse("2024-07-31T19:27:00Z"),
                        Tracking.Status.IN_TRANSIT,
                        "Picked up",
                        "ORLANDO, FL, US"));
    }

    @Test
    void theKeyIsTheDecomposedSecretAndOtherEventsAreIgnored() {
        byte[] body = "{\"description\": \"batch.created\", \"result\": {\"tracking_code\": \"1\"}}".getBytes(UTF_8);

        assertThat(easyPost.read(account("caf\u00e9"), signed("cafe\u0301", body)))
                .isEmpty();
        assertThatThrownBy(() -> easyPost.read(account("caf\u00e9"), signed("caf\u00e9", body)))
                .hasMessageContaining("does not match");
        assertThatThrownBy(() -> easyPost.read(account("s"), request(null, body)))
                .hasMessageContaining("header is missing");
        assertThatThrownBy(() -> easyPost.read(account(null), signed("s", body)))
                .hasMessageContaining("no webhook secret");
    }

    @Test
    void theSandboxSignsItsScans() {
        try (Sandbox sandbox = Sandbox.start(0)) {
            EasyPostSide side = sandbox.easyPost();
            String number = side.plantForeignLabel().trackingNumber();
            side.bill().scan(number, Tracking.Status.DELIVERED);

            assertThat(easyPost.read(Parcels.account(side.account(1, 100)), side.trackingEvent(number)))
                    .contains(new Tracking(
                            number,
                            Tracking.Status.DELIVERED,
                            side.bill().scans(side.bill().charges().getFirst())));
        }
    }

    @Test
    void recordedAddressChecksAndTrackersMeanWhatTheySay() {
        Replay replay = new Replay(server, "easypost");
        replay.recorded("address-verify-soft-failure");
        replay.recorded("address-verify-strict-ok");
        JsonNode bought = replay.recorded("shipment-retrieve-bought");

        assertThat(easyPost.checkAddress(replay.account(), CUSTOMER))
                .isEqualTo(new AddressCheck(
                        AddressCheck.Verdict.UNDELIVERABLE, null, List.of("address: Address not found")));
        assertThat(easyPost.checkAddress(replay.account(), CUSTOMER).suggestion())
                .extracting(Address::name, Address::street1)
                .containsExactly(CUSTOMER.name(), "388 TOWNSEND ST APT 20");
        assertThat(easyPost.track(replay.account(), Samples.id("shp_1")).map(Tracking::trackingNumber))
                .contains(bought.path("tracking_code").asText());
    }

    @Test
    void aCustomsLineHasTheValueAndWeightOfAllItsItems() throws Exception {
        Replay replay = new Replay(server, "easypost");
        replay.reply(201, "{'id': 'shp_1'}");

        var _ = easyPost.offer(replay.account(), Parcels.shipment("1", Parcels.ABROAD, 1));

        JsonNode item = replay.sentJson().at("/shipment/customs_info/customs_items/0");
        assertThat(Stream.of("quantity", "value", "weight")
                        .map(field -> item.path(field).asDouble()))
                .containsExactly(2.0, 25.0, 14.1);
    }

    private Account account(String secret) {
        return Parcels.account(new AccountSettings(
                "easypost", Mode.TEST, "key", secret, server.url(), null, null, null, null, null, Map.of()));
    }

    private static WebhookRequest signed(String key, byte[] body) {
        return request(
                "hmac-sha256-hex=" + HexFormat.of().formatHex(Digests.hmacSha256(key.getBytes(UTF_8), body)), body);
    }

    private static WebhookRequest request(String signature, byte[] body) {
        return new WebhookRequest("request", Instant.now(), _ -> signature, body);
    }
}
