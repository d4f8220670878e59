package com.shiponce.core.orders;

import com.shiponce.core.common.Coded;

/** Whether an order may ship. */
public enum Standing implements Coded {
    OPEN,
    HELD,
    /** Final. */
    CANCELLED
}
