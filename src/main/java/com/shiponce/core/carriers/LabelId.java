package com.shiponce.core.carriers;

import org.jspecify.annotations.Nullable;

/**
 * How a carrier knows one label.
 *
 * @param handle its own id for it, unique among all its labels: a shipment's or a transaction's id, or the tracking number
 * @param group what the label was bought with, such as the master number of a multi-piece shipment or a rate's id
 */
public record LabelId(
        String handle,
        String trackingNumber,
        String carrier,
        @Nullable String group) {}
