package com.shiponce.core.ledger;

import com.shiponce.core.common.Coded;

/**
 * One thing that an event says about a payment's money, in no provider's terms. A fact stays true, so a payment's
 * facts are a set: neither their order nor their repeats matter.
 *
 * @param id the capture, refund or dispute that it is about; empty for the payment as a whole
 * @param minor never negative
 * @param at epoch seconds, for the kinds that say so; otherwise 0
 */
public record Fact(Kind kind, String id, long minor, long at) {
    /** What is said. */
    public enum Kind implements Coded {
        /** At least this much has been captured in all. */
        CAPTURED_SO_FAR,
        /** One capture, of perhaps several. */
        CAPTURE,
        CAPTURE_FAILED,
        /** A checkout says that this much was paid. It counts only while nothing more exact is known. */
        CHECKOUT_PAID,
        /** The money was only reserved, so a checkout's word is not enough. */
        HELD,
        /** This much of a hold was let go, and the provider reports that as a refund although no money moved. */
        RELEASED,
        /** The payment was cancelled, which a provider allows only before its capture. */
        CANCELLED,
        /** A refund was made {@code at}. */
        REFUND,
        /** A refund was seen to have failed {@code at}. */
        REFUND_FAILED,
        /** The running total of refunds {@code at} one moment, which names none of them. */
        REFUNDED_SO_FAR,
        /** Money sent to a customer with no payment behind it. */
        PAID_OUT,
        CHARGEBACK,
        CHARGEBACK_REVERSED,
        /** The refund that ShipOnce asked for under this reference was made. Other facts carry its money. */
        OUR_REFUND_MADE,
        OUR_REFUND_FAILED
    }

    public static Fact of(Kind kind, long minor) {
        return new Fact(kind, "", minor, 0);
    }
}
