package com.shiponce.core.orders;

import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Money;
import org.jspecify.annotations.Nullable;

/** A line of an order. It needs a SKU or a name. */
public record Item(
        @Nullable String sku,
        @Nullable String name,
        int quantity,
        @Nullable Money unitPrice) {
    public Item {
        sku = Checks.text(sku, "sku", 100);
        name = Checks.text(name, "name", 500);
        Checks.required(sku != null ? sku : name, "An item's sku or name");
        Checks.range(quantity, "quantity", 1, 1_000_000);
    }
}
