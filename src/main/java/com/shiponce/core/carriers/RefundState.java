package com.shiponce.core.carriers;

import com.shiponce.core.common.Coded;

/** How far the money for a label has come back. A void is not yet a refund. */
public enum RefundState implements Coded {
    NONE,
    REQUESTED,
    CREDITED,
    REJECTED,
    /** Void, at a carrier that bills only what it scans. */
    NOT_BILLED;

    /** Whether the carrier has accepted a void. */
    public boolean meansVoided() {
        return this == REQUESTED || this == CREDITED || this == NOT_BILLED;
    }

    /** This state after the carrier has said {@code heard}. A stale answer takes back neither a request nor a credit. */
    public RefundState after(RefundState heard) {
        return heard == NONE || this == CREDITED ? this : heard;
    }
}
