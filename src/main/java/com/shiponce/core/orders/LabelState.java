package com.shiponce.core.orders;

import com.shiponce.core.common.Coded;

/** How far an order's parcels are labeled. */
public enum LabelState implements Coded {
    UNLABELED,
    PENDING,
    PARTIALLY_LABELED,
    LABELED,
    FAILED,
    NEEDS_RECONCILE,
    VOIDED
}
