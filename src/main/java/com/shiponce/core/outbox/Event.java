package com.shiponce.core.outbox;

import com.fasterxml.jackson.annotation.JsonValue;
import org.jspecify.annotations.Nullable;

/**
 * Something that other systems should learn.
 *
 * @param fact names the business fact among those of its type; announcing it again adds nothing
 */
public record Event(Type type, String fact, @Nullable String orderId, Object data) {
    public enum Type {
        ORDER_PAID("order.paid"),
        FULFILLMENT_SHIPPED("fulfillment.shipped"),
        /** A label of a fulfillment that was announced as shipped has been replaced. */
        FULFILLMENT_TRACKING_CHANGED("fulfillment.tracking_changed"),
        LABEL_VOIDED("label.voided"),
        CASE_OPENED("case.opened");

        private final String wireName;

        Type(String wireName) {
            this.wireName = wireName;
        }

        @JsonValue
        public String wireName() {
            return wireName;
        }
    }
}
