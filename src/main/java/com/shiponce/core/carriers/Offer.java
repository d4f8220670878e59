package com.shiponce.core.carriers;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A shipment's prices.
 *
 * @param handle the carrier's id for the shipment that it registered; null where a buy is a single step
 * @param messages what the carrier said of services that it could not price
 */
public record Offer(@Nullable String handle, List<Rate> rates, List<String> messages) {}
