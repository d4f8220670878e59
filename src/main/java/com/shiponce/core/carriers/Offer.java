package com.shiponce.core.carriers;

import java.util.List;

/**
 * A registered shipment and its prices.
 *
 * @param handle the carrier's id, on which the label is bought, looked up and voided
 * @param messages what the carrier said of services that it could not price
 */
public record Offer(String handle, List<Rate> rates, List<String> messages) {}
