package com.shiponce.core.finance;

import com.shiponce.core.common.Coded;
import com.shiponce.core.common.Money;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A refund that ShipOnce asked for.
 *
 * @param note why it failed, or what it waits for
 */
public record RefundView(
        int number,
        Money amount,
        State state,
        String reference,
        String requestedBy,
        Instant requestedAt,
        @Nullable String reason,
        @Nullable String note) {

    public enum State implements Coded {
        PENDING,
        /** It was sent, and nobody knows whether it was made. It has a case. */
        UNKNOWN,
        /** The provider has taken it on. Its outcome comes by webhook. */
        ACCEPTED,
        REFUNDED,
        FAILED;

        /** Whether its money may yet leave, and is not in the books. */
        public boolean isInFlight() {
            return this != REFUNDED && this != FAILED;
        }
    }
}
