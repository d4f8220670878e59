package com.shiponce.providers.stripe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.shiponce.core.accounts.Account;
import com.shiponce.core.payments.PaymentEvent;
import com.shiponce.core.payments.WebhookRequest;
import com.shiponce.testing.Shared;
import com.shiponce.testing.TestAccounts;
import java.time.Instant;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The adapter against events and a signature that Stripe itself made. */
class StripeSamplesTest {
    private static final Account ACCOUNT = TestAccounts.of("stripe", "webhook_secret");

    @ParameterizedTest
    @CsvSource(textBlock = """
            events/charge.captured,                            CAPTURED_SO_FAR 100
            events/charge.succeeded,                           CAPTURED_SO_FAR 2000
            events/charge.succeeded.2020-03-02,                CAPTURED_SO_FAR 3000
            events/payment_intent.succeeded,                   CAPTURED_SO_FAR 2000
            events/checkout.session.completed,                 CHECKOUT_PAID 3000
            events/payment_intent.amount_capturable_updated,   HELD 0
            events/charge.refunded,                            CAPTURED_SO_FAR 100 REFUNDED_SO_FAR 100 REFUND 100
            events/charge.refund.updated,                      REFUND 100
            events/refund.created,                             REFUND 1000
            events/refund.updated,                             REFUND 1000
            events/charge.dispute.funds_withdrawn,             CHARGEBACK 25000
            events/charge.dispute.funds_reinstated,            CHARGEBACK 25000 CHARGEBACK_REVERSED 25000
            events/charge.dispute.created,                     ''
            events/charge.failed,                              ''
            events/checkout.session.completed.setup_mode,      ''
            events/checkout.session.completed.zero-total,      ''
            events/customer.created,                           ''
            events/payment_intent.canceled,                    ''
            events/payment_intent.created,                     ''
            events/payment_intent.payment_failed,              ''
            events/payment_intent.processing,                  ''
            type-contradicts-object/charge.captured,           ''
            type-contradicts-object/payment_intent.succeeded,  ''
            type-contradicts-object/refund.failed,             ''
            """)
    void eachSampleSaysWhatItShould(String file, String facts) {
        PaymentEvent event = StripeEventReader.read(ACCOUNT, Shared.json("providers/stripe/" + file + ".json"));

        assertThat(event.problem()).isNull();
        assertThat(event.facts().stream()
                        .map(fact -> fact.kind() + " " + fact.minor())
                        .collect(Collectors.joining(" ")))
                .isEqualTo(facts);
        assertThat(new String(event.payload(), UTF_8)).doesNotContain("client_secret", "_secret_");
    }

    @Test
    void stripesOwnSignatureVerifiesOnlyWithItsSecretItsBodyAndInItsTime() {
        JsonNode vector = Shared.json("providers/stripe/signature/vectors.json").get(0);
        byte[] body = Shared.bytes("providers/stripe/signature/body.json");
        Instant signedAt = Instant.ofEpochSecond(vector.get("timestamp").asLong());
        BiFunction<Instant, byte[], WebhookRequest> request = (at, bytes) ->
                new WebhookRequest("req", at, _ -> vector.get("header").asText(), bytes);

        assertThat(new Stripe()
                        .read(ACCOUNT, request.apply(signedAt.plusSeconds(300), body))
                        .getFirst()
                        .id())
                .startsWith("evt_");
        assertThatThrownBy(() -> new Stripe().read(ACCOUNT, request.apply(signedAt.plusSeconds(301), body)))
                .hasMessageContaining("too old");
        assertThatThrownBy(() ->
                        new Stripe().read(ACCOUNT, request.apply(signedAt, Arrays.copyOf(body, body.length + 1))))
                .hasMessageContaining("does not match");
        assertThatThrownBy(() -> new Stripe().read(TestAccounts.of("stripe", "other"), request.apply(signedAt, body)))
                .hasMessageContaining("does not match");
    }
}
