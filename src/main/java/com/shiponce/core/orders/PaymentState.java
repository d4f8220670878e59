package com.shiponce.core.orders;

import com.shiponce.core.common.Coded;

/** How an order's net payments stand to its total. */
public enum PaymentState implements Coded {
    UNPAID,
    PARTIALLY_PAID,
    PAID,
    OVERPAID,
    PARTIALLY_REFUNDED,
    REFUNDED
}
