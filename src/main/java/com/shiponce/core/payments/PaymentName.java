package com.shiponce.core.payments;

import org.jspecify.annotations.Nullable;

/**
 * How an event names its payment. Some events give only the id of a charge or a dispute, and another ties that to it.
 *
 * @param alias another id that events may know this payment by
 * @param mayBeAlias {@code id} is all that the event gave, and may be such an alias
 */
public record PaymentName(String id, @Nullable String alias, boolean mayBeAlias) {
    public static PaymentName of(String id, @Nullable String alias) {
        return new PaymentName(id, id.equals(alias) ? null : alias, false);
    }

    public static PaymentName perhapsAlias(String id) {
        return new PaymentName(id, null, true);
    }
}
