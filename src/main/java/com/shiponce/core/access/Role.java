package com.shiponce.core.access;

import com.shiponce.core.common.Coded;

/** What a person or a token is for. {@link Permission} says what each may do. */
public enum Role implements Coded {
    VIEWER,
    PACKER,
    SUPERVISOR,
    FINANCE,
    ADMIN
}
