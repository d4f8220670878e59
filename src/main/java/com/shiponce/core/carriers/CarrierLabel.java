package com.shiponce.core.carriers;

import com.shiponce.core.common.Money;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A label that exists at the carrier, and was charged for.
 *
 * @param cost all fees together, which may be more than the rate
 * @param fileLink where its picture can be fetched
 * @param scanned the carrier has seen it on a box
 * @param voidBy the end of the carrier's window for voiding it
 */
public record CarrierLabel(
        String handle,
        @Nullable String reference,
        String trackingNumber,
        String carrier,
        String service,
        Money cost,
        Instant boughtAt,
        @Nullable String fileLink,
        boolean scanned,
        RefundState refund,
        @Nullable Instant voidBy) {}
