package com.shiponce.core.labels;

/** Where a parcel's label stands. */
public enum LabelStatus {
    PENDING,
    PURCHASED,
    FAILED,
    NEEDS_RECONCILE,
    VOIDED
}
