package com.shiponce.core.carriers;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Everything that was stored before a buy, and from which it can be looked up.
 *
 * @param shipment for a lookup, only the pieces that still lack an answer
 * @param whole the shipment as it was sent
 * @param handle as the {@link Offer} gave it
 * @param askedAt when the label was asked for, which is before it was bought
 */
public record Ticket(
        Shipment shipment, Shipment whole, @Nullable String handle, Rate rate, Instant askedAt) {
    public Ticket(Shipment whole, @Nullable String handle, Rate rate, Instant askedAt) {
        this(whole, whole, handle, rate, askedAt);
    }
}
