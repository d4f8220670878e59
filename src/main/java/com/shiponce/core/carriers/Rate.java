package com.shiponce.core.carriers;

import com.shiponce.core.common.Money;
import org.jspecify.annotations.Nullable;

/** The price of one service for one shipment. */
public record Rate(
        String id,
        String carrier,
        String service,
        Money price,
        @Nullable Integer days,
        boolean express) {}
