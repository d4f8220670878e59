package com.shiponce.core.payments;

import com.shiponce.core.common.Money;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One accepted webhook, or another way in which an event reached the books.
 *
 * @param amount the net of the ledger rows that it added, if it added any
 */
public record Delivery(
        String requestId,
        Instant receivedAt,
        String account,
        Origin origin,
        String eventId,
        String eventType,
        DeliveryOutcome outcome,
        @Nullable String payment,
        @Nullable String order,
        @Nullable Money amount) {}
