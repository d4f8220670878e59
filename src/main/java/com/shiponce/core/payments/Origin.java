package com.shiponce.core.payments;

import com.shiponce.core.common.Coded;

/** How an event reached the books. Only webhooks count as deliveries. */
public enum Origin implements Coded {
    WEBHOOK,
    /** Fetched from the provider's list, because its webhook never came. */
    BACKFILL,
    /** A person had a stored event read again. */
    REPLAY,
    /** The provider's answer to a refund of ours. */
    REPLY
}
