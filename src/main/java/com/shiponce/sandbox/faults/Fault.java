package com.shiponce.sandbox.faults;

import com.shiponce.core.common.Coded;

/** A way for one call to go wrong. "After" means that the work is done first: a buy is charged, a void accepted. */
public enum Fault implements Coded {
    DROP_BEFORE,
    DROP_AFTER,
    /** Silence until {@link Faults#release()}, and then a closed connection. */
    HANG_BEFORE,
    HANG_AFTER,
    /** The work is done at once; the reply waits for {@link Faults#release()}. */
    LATE_REPLY,
    /** Both the work and the reply wait for {@link Faults#release()}, though the caller may be long gone. */
    LATE_WORK,
    /** A 500, though the work was done. */
    ERROR_AFTER,
    /** A 503, and nothing done. */
    UNAVAILABLE,
    /** A 429 with Retry-After, and nothing done. */
    THROTTLED,
    /** The work is done, and the 200 breaks off halfway. */
    UNREADABLE,
    /** The carrier's definite no to a buy, a void or any other call. */
    REFUSED,
    /** A lookup or a list does not show the label yet. */
    LAGGING,
    /** Every page of a list but the first is a 500. */
    BREAKS_OFF,
    /** The last of a shipment's several pieces gets no label, and is not charged. */
    PIECE_MISSING;

    /** These change what a reply says, so the work itself draws them. */
    boolean shapesTheReply() {
        return this == LAGGING || this == BREAKS_OFF || this == PIECE_MISSING;
    }
}
