package com.shiponce.core.orders;

import com.shiponce.core.common.Money;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An order as lists show it.
 *
 * @param version rises with each edit, hold, release or cancellation
 * @param destination city, state and country
 */
public record OrderRow(
        String id,
        int version,
        Instant createdAt,
        @Nullable String recipient,
        @Nullable String destination,
        Money total,
        Money paid,
        boolean prepaid,
        PaymentState paymentState,
        LabelState labelState,
        Standing standing,
        boolean express,
        @Nullable LocalDate promisedDate,
        @Nullable String shippingMethod,
        int parcels,
        List<String> trackingNumbers) {}
