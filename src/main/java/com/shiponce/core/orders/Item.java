package com.shiponce.core.orders;

import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Money;
import org.jspecify.annotations.Nullable;

/**
 * A line of an order. It needs a SKU or a name.
 *
 * @param customs what a declaration needs beyond the name and the price
 */
public record Item(
        @Nullable String sku,
        @Nullable String name,
        int quantity,
        @Nullable Money unitPrice,
        @Nullable Customs customs) {
    public Item {
        sku = Checks.text(sku, "sku", 100);
        name = Checks.text(name, "name", 500);
        Checks.required(sku != null ? sku : name, "An item's sku or name");
        Checks.range(quantity, "quantity", 1, 1_000_000);
    }

    public Item(@Nullable String sku, @Nullable String name, int quantity, @Nullable Money unitPrice) {
        this(sku, name, quantity, unitPrice, null);
    }

    /**
     * An item at the border. Where an order has several parcels, each item must say which one it is in.
     *
     * @param originCountry by default the warehouse's
     * @param fulfillment may be left out while the order has only one
     */
    public record Customs(
            @Nullable String hsCode,
            @Nullable String originCountry,
            @Nullable String fulfillment,
            @Nullable Integer parcel) {
        public Customs {
            hsCode = Checks.text(hsCode, "hsCode", 20);
            originCountry = Checks.country(originCountry, "originCountry");
            fulfillment = Checks.text(fulfillment, "fulfillment", 100);
            Checks.range(parcel, "parcel", 1, 200);
        }
    }
}
