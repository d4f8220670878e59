package com.shiponce.providers.stripe;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.shiponce.core.accounts.Account;
import com.shiponce.core.accounts.Mode;
import com.shiponce.core.accounts.ProviderFailure;
import com.shiponce.core.accounts.ProviderInfo;
import com.shiponce.core.calls.Outcome;
import com.shiponce.core.common.Json;
import com.shiponce.core.common.Money;
import com.shiponce.core.common.Page;
import com.shiponce.core.payments.PaymentEvent;
import com.shiponce.core.payments.PaymentProvider;
import com.shiponce.core.payments.WebhookRequest;
import com.shiponce.providers.http.ProviderHttp;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import okhttp3.FormBody;
import org.jspecify.annotations.Nullable;

/** The adapter for Stripe. */
public final class Stripe implements PaymentProvider {
    /** The metadata key under which a refund carries our reference. */
    static final String REFERENCE_KEY = "shiponce_reference";

    private static final ProviderInfo INFO = new ProviderInfo(
            "stripe",
            "Stripe",
            ProviderInfo.Kind.PAYMENTS,
            "https://api.stripe.com",
            List.of("webhookSecret"),
            List.of(
                    "keepOldSecretHours",
                    "apiKey",
                    "orderIdKey",
                    "orderPrefix",
                    "baseUrl",
                    "callsPerSecond",
                    "timeoutMillis"));

    private static final List<String> REFUNDS = List.of("v1", "refunds");

    private final ProviderHttp http = new ProviderHttp(
            "Stripe",
            key -> Map.of("Authorization", "Bearer " + key),
            body -> body.path("error").path("message").asText(""));

    @Override
    public ProviderInfo info() {
        return INFO;
    }

    @Override
    public Optional<Mode> modeOf(String apiKey) {
        return Stream.of(Mode.values())
                .filter(mode -> apiKey.matches("[rs]k_" + mode.code() + "_.*"))
                .findFirst();
    }

    @Override
    public void testConnection(Account account) {
        var _ = http.get(account, List.of("v1", "balance"), Map.of()).json();
    }

    @Override
    public List<PaymentEvent> read(Account account, WebhookRequest request) {
        StripeSignature.verify(request, account.webhookSecrets());
        JsonNode event = request.json();
        if (event.path("livemode").isBoolean()) {
            account.requireMode(event.path("livemode").booleanValue() ? Mode.LIVE : Mode.TEST);
        }
        return List.of(reread(account, event));
    }

    @Override
    public PaymentEvent reread(Account account, JsonNode payload) {
        return StripeEventReader.read(account, payload);
    }

    @Override
    public void checkRefundable(Money amount) {
        var _ = StripeEventReader.UNITS.fromMoney(amount);
    }

    @Override
    public Outcome<RefundReceipt> refund(Account account, RefundOrder order) {
        FormBody form = new FormBody.Builder()
                .add(paymentField(order), order.payment())
                .add("amount", Long.toString(StripeEventReader.UNITS.fromMoney(order.amount())))
                .add("metadata[" + REFERENCE_KEY + "]", order.reference())
                .build();
        return http.pay(account, REFUNDS, Map.of("Idempotency-Key", order.reference()), form, reply -> {
            if (reply.isSuccess()) {
                return new Outcome.Done<>(receipt(account, reply.json()));
            }
            String type = reply.body().path("error").path("type").asText("");
            return switch (reply.status()) {
                case 401, 403, 429 -> new Outcome.NotSent<>(reply.failure());
                case 400, 402, 404 ->
                    type.equals("invalid_request_error") || type.equals("card_error")
                            ? new Outcome.Refused<>(reply.problem())
                            : new Outcome.Unknown<>(reply.problem());
                default -> new Outcome.Unknown<>(reply.problem());
            };
        });
    }

    @Override
    public Optional<RefundReceipt> lookUpRefund(Account account, RefundOrder order) {
        return http.get(account, REFUNDS, Map.of(paymentField(order), order.payment(), "limit", "100"))
                .json()
                .path("data")
                .valueStream()
                .filter(refund -> order.reference()
                        .equals(refund.path("metadata").path(REFERENCE_KEY).textValue()))
                .findFirst()
                .map(refund -> receipt(account, refund));
    }

    @Override
    public boolean listsEvents() {
        return true;
    }

    @Override
    public Page<PaymentEvent> events(Account account, Instant from, @Nullable String after) {
        Map<String, String> query = new LinkedHashMap<>();
        query.put("limit", "100");
        query.put("created[gte]", Long.toString(from.getEpochSecond()));
        List<String> types = StripeEventReader.typesAboutMoney();
        IntStream.range(0, types.size()).forEach(n -> query.put("types[" + n + "]", types.get(n)));
        if (after != null) {
            query.put("starting_after", after);
        }
        JsonNode list = http.get(account, List.of("v1", "events"), query).json();
        List<PaymentEvent> events = list.path("data")
                .valueStream()
                .map(event -> reread(account, event))
                .toList();
        boolean more = list.path("has_more").asBoolean();
        if (!list.path("data").isArray() || (more && events.isEmpty())) {
            throw new ProviderFailure(ProviderFailure.Kind.TRANSIENT, "Stripe's list of events cannot be read.");
        }
        return new Page<>(events, more ? events.getLast().id() : null);
    }

    private static String paymentField(RefundOrder order) {
        return order.payment().startsWith("pi_") ? "payment_intent" : "charge";
    }

    /** The answer holds the same object as the webhook will, so it is read as an event. */
    private RefundReceipt receipt(Account account, JsonNode refund) {
        String id = refund.path("id").asText("");
        ObjectNode event = Json.MAPPER
                .createObjectNode()
                .put("id", "reply:" + id + ":" + refund.path("status").asText(""))
                .put("type", "refund.updated")
                .put("created", Instant.now().getEpochSecond());
        event.putObject("data").set("object", refund);
        PaymentEvent read = reread(account, event);
        if (read.problem() != null) {
            throw new ProviderFailure(
                    ProviderFailure.Kind.TRANSIENT, "Stripe's refund cannot be read. " + read.problem());
        }
        return new RefundReceipt(id, read);
    }
}
