package com.shiponce.core.payments;

import com.shiponce.core.common.Money;
import org.jspecify.annotations.Nullable;

/**
 * What booking made of one delivery.
 *
 * @param payment the id under which its payment is kept
 * @param amount the net of the ledger rows that it added, if it added any
 */
record Verdict(
        Arrival arrival,
        @Nullable String payment,
        DeliveryOutcome outcome,
        @Nullable Money amount,
        @Nullable String detail) {}
