package com.shiponce.core.carriers;

import com.shiponce.core.common.Address;
import com.shiponce.core.orders.Parcel;
import org.jspecify.annotations.Nullable;

/**
 * What a label is bought for. It is frozen on the attempt.
 *
 * @param reference the wire reference; null when only asking for prices
 */
public record Shipment(@Nullable String reference, String orderId, Address from, Address to, Parcel parcel) {}
