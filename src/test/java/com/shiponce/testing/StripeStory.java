package com.shiponce.testing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.shiponce.core.common.Json;

/** Stripe's events about one payment of 50.00 USD, written out field by field, as no recording has them. */
public final class StripeStory {
    public static final String OLD_VERSION = "2020-08-27";

    private final String order;
    private String version = "2025-03-31.basil";
    private String currency = "usd";
    private long second = 1_800_000_000;
    private int events;

    public StripeStory(String order) {
        this.order = order;
    }

    public StripeStory inVersion(String apiVersion) {
        version = apiVersion;
        return this;
    }

    public StripeStory inCurrency(String code) {
        currency = code;
        return this;
    }

    /** Lets a minute pass. */
    public StripeStory later() {
        second += 60;
        return this;
    }

    public long now() {
        return second;
    }

    public String intent(String type, String status, long received) {
        return event(
                "payment_intent." + type,
                ofOrder("pi_" + order)
                        .put("status", status)
                        .put("amount", Math.max(5000, received))
                        .put("amount_received", received)
                        .put("latest_charge", "ch_" + order));
    }

    public String paid() {
        return intent("succeeded", "succeeded", 5000);
    }

    public String charge(String type, long captured, long refunded) {
        return event(
                "charge." + type,
                ofOrder("ch_" + order)
                        .put("payment_intent", "pi_" + order)
                        .put("status", type.equals("failed") ? "failed" : "succeeded")
                        .put("amount", 5000)
                        .put("captured", captured > 0)
                        .put("amount_captured", captured)
                        .put("amount_refunded", refunded));
    }

    public String session(String type, String paymentStatus) {
        return event(
                "checkout.session." + type,
                object("cs_" + order)
                        .put("payment_intent", "pi_" + order)
                        .put("client_reference_id", order)
                        .put("payment_status", paymentStatus)
                        .put("amount_total", 5000));
    }

    public String refund(String id, long amount) {
        return refund("created", "succeeded", id, amount, second);
    }

    public String refundFailed(String id, long amount, long madeAt) {
        return refund("failed", "failed", id, amount, madeAt);
    }

    /** As in older versions, it names only the charge. */
    public String dispute(String type, long amount) {
        return event(
                "charge.dispute." + type,
                object("dp_" + order).put("charge", "ch_" + order).put("amount", amount));
    }

    private String refund(String type, String status, String id, long amount, long madeAt) {
        return event(
                "refund." + type,
                object("re_" + id + order)
                        .put("payment_intent", "pi_" + order)
                        .put("charge", "ch_" + order)
                        .put("status", status)
                        .put("amount", amount)
                        .put("created", madeAt));
    }

    private ObjectNode ofOrder(String id) {
        ObjectNode object = object(id);
        object.putObject("metadata").put("order_id", order);
        return object;
    }

    private ObjectNode object(String id) {
        return Json.MAPPER.createObjectNode().put("id", id).put("currency", currency);
    }

    private String event(String type, ObjectNode object) {
        ObjectNode event = Json.MAPPER
                .createObjectNode()
                .put("id", "evt_" + order + "_" + ++events)
                .put("type", type)
                .put("api_version", version)
                .put("created", second)
                .put("livemode", false);
        event.putObject("data").set("object", object);
        return Json.write(event);
    }
}
