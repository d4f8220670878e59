package com.shiponce.providers.adyen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.shiponce.core.accounts.Account;
import com.shiponce.core.common.Json;
import com.shiponce.core.common.Money;
import com.shiponce.core.ledger.Fact;
import com.shiponce.core.payments.PaymentEvent;
import com.shiponce.core.payments.WebhookRequest;
import com.shiponce.providers.stripe.Stripe;
import com.shiponce.sandbox.adyen.AdyenItem;
import com.shiponce.sandbox.adyen.AdyenSide;
import com.shiponce.testing.Shared;
import com.shiponce.testing.StripeStory;
import com.shiponce.testing.TestAccounts;
import com.shiponce.testing.TestShop;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdyenTest {
    private static final Account ACCOUNT = TestAccounts.of("adyen", AdyenSide.HMAC_KEY);

    @ParameterizedTest
    @CsvSource(textBlock = """
            AUTHORISATION,              CAPTURED_SO_FAR 1000
            sdk-authorisation-true,     CAPTURED_SO_FAR 10100
            CAPTURE,                    CAPTURE 1000
            sdk-capture-true,           CAPTURE 23623
            CAPTURE_FAILED,             CAPTURE 1000 CAPTURE_FAILED 1000
            sdk-refund-true,            REFUND 1500
            CANCEL_OR_REFUND,           CANCELLED 0
            REFUND_FAILED,              REFUND_FAILED 1000
            REFUNDED_REVERSED,          REFUND_FAILED 1000
            CHARGEBACK,                 CHARGEBACK 1000
            SECOND_CHARGEBACK,          CHARGEBACK 1000
            CHARGEBACK_REVERSED,        CHARGEBACK_REVERSED 1000
            CANCELLATION,               CANCELLED 0
            REFUND,                     ''
            sdk-capture-false,          ''
            AUTHORISATION_ADJUSTMENT,   ''
            EXPIRE,                     ''
            NOTIFICATION_OF_CHARGEBACK, ''
            OFFER_CLOSED,               ''
            ORDER_CLOSED,               ''
            ORDER_OPENED,               ''
            PREARBITRATION_LOST,        ''
            RECURRING_CONTRACT,         ''
            REPORT_AVAILABLE,           ''
            """)
    void eachOfAdyensOwnSamplesSaysWhatItShould(String file, String facts) {
        PaymentEvent event = new Adyen()
                .reread(
                        ACCOUNT,
                        Shared.json("providers/adyen/events/" + file + ".json")
                                .at("/notificationItems/0/NotificationRequestItem"));

        assertThat(event.problem()).isNull();
        assertThat(event.facts().stream()
                        .map(fact -> fact.kind() + " " + fact.minor())
                        .collect(Collectors.joining(" ")))
                .isEqualTo(facts);
    }

    @Test
    void adyensOwnSignaturesVerifyUntilASignedFieldChanges() {
        assertThat(Shared.json("providers/adyen/signature/vectors.json"))
                .isNotEmpty()
                .allSatisfy(vector -> {
                    List<String> key = List.of(vector.get("hexKey").asText());
                    ObjectNode item = (ObjectNode) vector.get("item");
                    item.withObjectProperty("additionalData")
                            .put("hmacSignature", vector.get("signature").asText());
                    AdyenSignature.verify(item, key);

                    assertThatThrownBy(() -> AdyenSignature.verify(item.put("merchantReference", "other"), key))
                            .hasMessageContaining("does not match");
                });
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            # currency, ISO minor units, Stripe's, Adyen's
            VND, 250000,    250000,    250000
            JPY, 5000,      5000,      5000
            ISK, 5000,      500000,    500000
            CLP, 5000,      5000,      500000
            KWD, 12340,     12340,     12340
            IDR, 15000000,  15000000,  150000
            """)
    void eachProvidersUnitsBecomeIsoUnits(String currency, long iso, long atStripe, long atAdyen) {
        String stripeEvent = new StripeStory("1")
                .inCurrency(currency.toLowerCase(Locale.ROOT))
                .intent("succeeded", "succeeded", atStripe);

        assertThat(new Stripe()
                        .reread(ACCOUNT, Json.read(stripeEvent, JsonNode.class))
                        .facts())
                .extracting(Fact::minor)
                .containsExactly(iso);
        assertThat(read(ACCOUNT, atAdyen, currency).facts())
                .extracting(Fact::minor)
                .containsExactly(iso);
        assertThat(AdyenItemReader.UNITS.fromMoney(new Money(iso, currency))).isEqualTo(atAdyen);
    }

    @Test
    void anAmountWhoseUnitIsInDoubtIsNotGuessed() {
        assertThat(read(ACCOUNT, 5000, "MGA").problem()).contains("not guessed");
        assertThat(read(ACCOUNT, 5050, "ISK").problem()).contains("not an amount of ISK");
        assertThat(read(ACCOUNT, -1, "EUR").problem()).contains("whole, positive");
    }

    @Test
    void underManualCaptureOnlyTheListedMethodsAreCapturedAtOnce() {
        Function<String, Account> listing =
                methods -> TestShop.with(ACCOUNT, "options", Map.of("capture", "manual", "capturedAtOnce", methods));

        assertThat(read(listing.apply("ideal"), 100, "EUR").facts())
                .extracting(Fact::kind)
                .containsExactly(Fact.Kind.HELD);
        assertThat(read(listing.apply("ideal, Visa"), 100, "EUR").facts())
                .extracting(Fact::kind)
                .containsExactly(Fact.Kind.CAPTURED_SO_FAR);
    }

    private static PaymentEvent read(Account account, long value, String currency) {
        String body = AdyenItem.signed(
                AdyenSide.HMAC_KEY, List.of(new AdyenItem("AUTHORISATION", true, "P", "", "a:b\\c", value, currency)));
        return new Adyen()
                .read(account, new WebhookRequest("req", Instant.now(), _ -> null, body.getBytes(UTF_8)))
                .getFirst();
    }
}
