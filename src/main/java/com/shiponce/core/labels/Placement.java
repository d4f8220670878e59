package com.shiponce.core.labels;

import com.shiponce.core.common.Coded;

/** What became of a label that a carrier told us of. */
public enum Placement implements Coded {
    KNOWN,
    /** It is now its parcel's label. */
    ADOPTED,
    /** Ours, surplus and never handed over: its void is queued. */
    VOIDING,
    FOR_A_PERSON
}
