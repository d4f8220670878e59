package com.shiponce.providers.stripe;

import com.fasterxml.jackson.databind.JsonNode;
import com.shiponce.core.accounts.Account;
import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Json;
import com.shiponce.core.common.Money;
import com.shiponce.core.common.References;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.ledger.Fact;
import com.shiponce.core.ledger.Fact.Kind;
import com.shiponce.core.payments.OrderLink;
import com.shiponce.core.payments.PaymentEvent;
import com.shiponce.core.payments.PaymentName;
import com.shiponce.core.payments.PaymentProvider;
import com.shiponce.providers.http.MinorUnits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns a Stripe event into facts about money. The object's own state decides, never the event's type alone. */
final class StripeEventReader {
    /** Before this version, letting go of the rest of a hold was reported as a refund. */
    private static final String FIRST_VERSION_WITHOUT_RELEASE_REFUNDS = "2025-03-31";

    static final MinorUnits UNITS = new MinorUnits("Stripe", Map.of("ISK", 2, "MGA", 0), Set.of("UGX"));

    /** New types may appear at any time. They are kept, and move no money. */
    private static final Map<String, Consumer<StripeEventReader>> READERS = new TreeMap<>(Map.ofEntries(
            Map.entry("payment_intent.succeeded", StripeEventReader::readIntent),
            Map.entry("payment_intent.amount_capturable_updated", StripeEventReader::readIntent),
            Map.entry("charge.succeeded", StripeEventReader::readCharge),
            Map.entry("charge.captured", StripeEventReader::readCharge),
            Map.entry("charge.refunded", StripeEventReader::readCharge),
            Map.entry("checkout.session.completed", StripeEventReader::readSession),
            Map.entry("checkout.session.async_payment_succeeded", StripeEventReader::readSession),
            Map.entry("refund.created", StripeEventReader::readOwnRefund),
            Map.entry("refund.updated", StripeEventReader::readOwnRefund),
            Map.entry("refund.failed", StripeEventReader::readOwnRefund),
            Map.entry("charge.refund.updated", StripeEventReader::readOwnRefund),
            Map.entry("charge.dispute.funds_withdrawn", StripeEventReader::readDispute),
            Map.entry("charge.dispute.funds_reinstated", StripeEventReader::readDispute)));

    private final Account account;
    private final JsonNode event;
    private final JsonNode object;
    private final String type;
    private final List<Fact> facts = new ArrayList<>();
    private @Nullable String currency;

    private StripeEventReader(Account account, JsonNode event) {
        this.account = account;
        this.event = event;
        this.object = event.path("data").path("object");
        this.type = Checks.oneLine(event.path("type").asText("unknown"), 100);
    }

    static PaymentEvent read(Account account, JsonNode event) {
        return new StripeEventReader(account, event).read();
    }

    static List<String> typesAboutMoney() {
        return List.copyOf(READERS.keySet());
    }

    private PaymentEvent read() {
        OrderLink order = order();
        StripeSecrets.removeFrom(event);
        byte[] payload = Json.bytes(event);
        String id = null;
        try {
            id = Checks.id(event.path("id").textValue(), "The event's id", PaymentEvent.MAX_ID_LENGTH);
            READERS.getOrDefault(type, _ -> {}).accept(this);
            return new PaymentEvent(id, type, payload, payment(), order, currency, List.copyOf(facts), null);
        } catch (Refusal problem) {
            return PaymentEvent.unreadable(id, type, payload, order, problem.getMessage());
        }
    }

    private void readIntent() {
        String status = text(object, "status");
        if (status.equals("requires_capture")) {
            facts.add(Fact.of(Kind.HELD, 0));
        }
        if (status.equals("succeeded") || (status.equals("requires_capture") && object.has("amount_received"))) {
            long received = amount(object, "amount_received");
            add(Kind.CAPTURED_SO_FAR, received);
            if (status.equals("succeeded")) {
                add(Kind.RELEASED, released(received));
            }
        }
    }

    private void readCharge() {
        if (!text(object, "status").equals("succeeded")) {
            return;
        }
        if (!object.path("captured").isBoolean()) {
            throw Refusal.invalid("The charge does not say whether it was captured.");
        }
        if (!object.path("captured").booleanValue()) {
            facts.add(Fact.of(Kind.HELD, 0));
            return;
        }
        // Versions before 2020 have no amount_captured; there, the release is a refund that nets out.
        long captured = amount(object, object.has("amount_captured") ? "amount_captured" : "amount");
        long released = released(captured);
        add(Kind.CAPTURED_SO_FAR, captured);
        add(Kind.RELEASED, released);
        long refunded = object.has("amount_refunded") ? amount(object, "amount_refunded") - released : 0;
        if (refunded > 0) {
            add(Kind.REFUNDED_SO_FAR, "", refunded, created(event));
        }
        object.path("refunds").path("data").forEach(this::readRefund);
    }

    private void readSession() {
        // Without an intent, the money of a subscription is announced by its invoice's own events.
        if (text(object, "payment_status").equals("paid") && object.hasNonNull("payment_intent")) {
            add(Kind.CHECKOUT_PAID, amount(object, "amount_total"));
        }
    }

    /** Money that comes back proves that it was taken. */
    private void readDispute() {
        long amount = amount(object, "amount");
        add(Kind.CHARGEBACK, id(object), amount, 0);
        if (type.endsWith("reinstated")) {
            add(Kind.CHARGEBACK_REVERSED, id(object), amount, 0);
        }
    }

    private void readOwnRefund() {
        readRefund(object);
    }

    private void readRefund(JsonNode refund) {
        String status = text(refund, "status");
        boolean failed = status.equals("failed") || status.equals("canceled");
        if (!failed && type.equals("refund.failed")) {
            return;
        }
        long amount = amount(refund, "amount");
        add(Kind.REFUND, id(refund), amount, created(refund.has("created") ? refund : event));
        if (failed) {
            add(Kind.REFUND_FAILED, id(refund), amount, created(event));
        }
        String reference = refund.path("metadata").path(Stripe.REFERENCE_KEY).asText("");
        if (References.isOne(PaymentProvider.RefundOrder.REFERENCE_PREFIX, reference)) {
            add(failed ? Kind.OUR_REFUND_FAILED : Kind.OUR_REFUND_MADE, reference, 0, 0);
        }
    }

    private long released(long captured) {
        boolean looksLikeRefund = event.path("api_version")
                        .asText(FIRST_VERSION_WITHOUT_RELEASE_REFUNDS)
                        .compareTo(FIRST_VERSION_WITHOUT_RELEASE_REFUNDS)
                < 0;
        return looksLikeRefund && object.has("amount") ? Math.max(0, amount(object, "amount") - captured) : 0;
    }

    /** The intent's id or, where there is no intent, the charge's. A dispute may name only the charge of an intent. */
    private @Nullable PaymentName payment() {
        if (type.startsWith("payment_intent.")) {
            JsonNode charge = object.has("latest_charge")
                    ? object.path("latest_charge")
                    : object.path("charges").path("data").path(0);
            return PaymentName.of(
                    id(object), facts.isEmpty() || charge.isNull() || charge.isMissingNode() ? null : id(charge));
        }
        if (type.startsWith("checkout.session.")) {
            return object.hasNonNull("payment_intent") ? PaymentName.of(id(object.get("payment_intent")), null) : null;
        }
        if (!type.startsWith("charge.") && !type.startsWith("refund.")) {
            return null;
        }
        JsonNode charge = object.has("charge") ? object.get("charge") : object;
        return object.hasNonNull("payment_intent")
                ? PaymentName.of(
                        id(object.get("payment_intent")), facts.isEmpty() || charge.isNull() ? null : id(charge))
                : PaymentName.perhapsAlias(id(charge));
    }

    /** A refund's or a dispute's metadata is its own, and may name anything, so it is only a hint. */
    private @Nullable OrderLink order() {
        String named = object.path("metadata").path(account.orderIdKey()).asText("");
        if (named.isBlank()) {
            return OrderLink.of(account, object.path("client_reference_id").asText(""), OrderLink.Source.HINT);
        }
        return OrderLink.of(
                account, named, object.has("charge") ? OrderLink.Source.HINT : OrderLink.Source.ORDER_FIELD);
    }

    private void add(Kind kind, long minor) {
        if (minor > 0) {
            add(kind, "", minor, 0);
        }
    }

    private void add(Kind kind, String id, long minor, long at) {
        facts.add(new Fact(kind, id, minor, at));
    }

    /** In ISO minor units. All amounts of one event are in its object's currency. */
    private long amount(JsonNode node, String field) {
        Money money = UNITS.toMoney(node.path(field), field, text(object, "currency"));
        currency = money.currency();
        return money.minor();
    }

    private static long created(JsonNode node) {
        return node.path("created").asLong();
    }

    /** Of an object, or of a reference that may have been expanded into one. */
    private static String id(JsonNode node) {
        return Checks.id(
                (node.isObject() ? node.path("id") : node).textValue(),
                "The id of the event's object",
                PaymentEvent.MAX_ID_LENGTH);
    }

    private static String text(JsonNode node, String field) {
        return Checks.required(node.path(field).textValue(), "The event's " + field);
    }
}
