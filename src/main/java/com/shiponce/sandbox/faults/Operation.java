package com.shiponce.sandbox.faults;

import com.shiponce.core.common.Coded;

/** What a provider can be asked to do. */
public enum Operation implements Coded {
    CREATE,
    BUY,
    LOOKUP,
    VOID,
    LIST,
    DOWNLOAD,
    /** Of a customer's payment. */
    REFUND
}
