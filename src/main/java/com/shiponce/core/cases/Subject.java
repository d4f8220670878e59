package com.shiponce.core.cases;

import org.jspecify.annotations.Nullable;

/**
 * What a case's actions act on, beyond its order.
 *
 * @param label the carrier's label that the case is about, which a supervisor may void
 */
public record Subject(
        @Nullable String account,
        @Nullable String fulfillment,
        @Nullable Integer parcel,
        @Nullable Integer attempt,
        @Nullable Long label,
        @Nullable String payment,
        @Nullable String endpoint) {

    public static final Subject NONE = new Subject(null, null, null, null, null, null, null);

    public static Subject ofAccount(String account) {
        return new Subject(account, null, null, null, null, null, null);
    }

    public static Subject ofEndpoint(String endpoint) {
        return new Subject(null, null, null, null, null, null, endpoint);
    }

    public static Subject ofPayment(String account, String payment) {
        return new Subject(account, null, null, null, null, payment, null);
    }
}
