package com.shiponce.core.accounts;

import com.shiponce.core.common.Coded;

/** A tenant is one or the other for good, so that test money never ships a real parcel. */
public enum Mode implements Coded {
    TEST,
    LIVE
}
