package com.shiponce.core.reconcile;

import com.shiponce.core.common.Coded;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One comparison of a carrier's bill, or of a payment provider's events, with our rows.
 *
 * @param preview nothing was changed; the figures say what a run would do
 * @param listed labels read from the carrier so far
 * @param voided surplus labels of ours whose void it asked for
 * @param forAPerson labels that it left in a case
 * @param problem why an incomplete run broke off
 */
public record ReconcileRun(
        long id,
        String account,
        Kind kind,
        boolean preview,
        State state,
        String requestedBy,
        Instant startedAt,
        @Nullable Instant finishedAt,
        int listed,
        int matched,
        int adopted,
        int voided,
        int forAPerson,
        @Nullable String problem) {

    /** What was compared. */
    public enum Kind implements Coded {
        LABELS,
        /** For a carrier with no billed list: {@code listed} counts the unknown purchases that were looked up. */
        LOOKUPS,
        /** A back-fill: {@code adopted} counts the events whose webhooks had not come. */
        EVENTS
    }

    public enum State implements Coded {
        RUNNING,
        COMPLETE,
        /** The list broke off, so nothing was concluded. */
        INCOMPLETE,
        CANCELLED
    }
}
