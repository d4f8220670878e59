package com.shiponce.core.payments;

import com.shiponce.core.common.Money;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One accepted webhook request.
 *
 * @param amount the net of the ledger rows that it added, if it added any
 */
public record Delivery(
        String requestId,
        Instant receivedAt,
        String account,
        String eventId,
        String eventType,
        DeliveryOutcome outcome,
        @Nullable String payment,
        @Nullable String order,
        @Nullable Money amount) {}
