package com.shiponce.core.labels;

import com.shiponce.core.common.Coded;

/** How far a void has come. A label is handed over only in {@link #NONE}. */
public enum VoidState implements Coded {
    NONE,
    /** The intent is committed; the carrier has neither accepted nor refused yet. */
    VOIDING,
    VOIDED
}
