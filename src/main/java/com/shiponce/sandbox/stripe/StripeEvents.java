package com.shiponce.sandbox.stripe;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.shiponce.core.common.Json;
import com.shiponce.core.common.Money;
import com.shiponce.sandbox.wire.Ids;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The events of one payment, in Stripe's shape. */
record StripeEvents(
        String intentId, String chargeId, @Nullable String order, Money amount) {
    private static final String API_VERSION = "2025-03-31.basil";

    List<StripeEvent> paid() {
        ObjectNode intent = ofOrder("payment_intent", intentId)
                .put("amount", amount.minor())
                .put("amount_capturable", 0)
                .put("amount_received", amount.minor())
                .put("capture_method", "automatic")
                .put("client_secret", Ids.next(intentId + "_secret"))
                .put("latest_charge", chargeId)
                .put("status", "succeeded");
        ObjectNode session = ofOrder("checkout.session", Ids.next("cs_test"))
                .put("amount_subtotal", amount.minor())
                .put("amount_total", amount.minor())
                .put("client_reference_id", order)
                .put("mode", "payment")
                .put("payment_intent", intentId)
                .put("payment_status", "paid")
                .put("status", "complete");
        return List.of(
                event("charge.succeeded", charge(0)),
                event("payment_intent.succeeded", intent),
                event("checkout.session.completed", session));
    }

    /** A refund does not inherit the payment's metadata, and its charge gives only the running total. */
    List<StripeEvent> refunded(long minor, long totalMinor, Map<String, String> metadata) {
        ObjectNode refund = object("refund", Ids.next("re"))
                .put("amount", minor)
                .put("balance_transaction", Ids.next("txn"))
                .put("charge", chargeId)
                .put("payment_intent", intentId)
                .put("status", "succeeded");
        metadata.forEach(refund.withObjectProperty("metadata")::put);
        return List.of(event("refund.created", refund), event("charge.refunded", charge(totalMinor)));
    }

    private ObjectNode charge(long refundedMinor) {
        return ofOrder("charge", chargeId)
                .put("amount", amount.minor())
                .put("amount_captured", amount.minor())
                .put("amount_refunded", refundedMinor)
                .put("captured", true)
                .put("disputed", false)
                .put("paid", true)
                .put("payment_intent", intentId)
                .put("refunded", refundedMinor == amount.minor())
                .put("status", "succeeded");
    }

    private ObjectNode ofOrder(String type, String id) {
        ObjectNode object = object(type, id).put("livemode", false);
        object.withObjectProperty("metadata").put("order_id", order).removeNulls();
        return object;
    }

    private ObjectNode object(String type, String id) {
        ObjectNode object = head(type, id).put("currency", amount.currency().toLowerCase(Locale.ROOT));
        object.putObject("metadata");
        return object;
    }

    private static StripeEvent event(String type, ObjectNode object) {
        String id = Ids.next("evt");
        ObjectNode event = head("event", id)
                .put("api_version", API_VERSION)
                .put("livemode", false)
                .put("pending_webhooks", 1)
                .put("type", type);
        event.putObject("data").set("object", object);
        return new StripeEvent(id, type, Json.write(event));
    }

    private static ObjectNode head(String type, String id) {
        return Json.MAPPER
                .createObjectNode()
                .put("id", id)
                .put("object", type)
                .put("created", Instant.now().getEpochSecond());
    }
}
