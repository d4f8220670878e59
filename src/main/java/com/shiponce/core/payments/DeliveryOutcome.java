package com.shiponce.core.payments;

import com.shiponce.core.common.Coded;

/** What an accepted delivery did. */
public enum DeliveryOutcome implements Coded {
    BOOKED,
    /** A copy of an event that had come before. */
    DUPLICATE,
    /** A new event that proves nothing beyond what is booked. */
    NO_MONEY,
    /** Booked, but its order has not come yet. */
    UNMATCHED,
    /** Signed by the provider and kept, but not understood. A case was opened. */
    UNREADABLE
}
