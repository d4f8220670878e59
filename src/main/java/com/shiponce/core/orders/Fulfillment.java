package com.shiponce.core.orders;

import com.shiponce.core.common.Checks;
import java.util.List;

/** The parcels of an order that leave together. They are numbered from 1, by their place in the list. */
public record Fulfillment(String id, List<Parcel> parcels) {
    public Fulfillment {
        id = Checks.id(id, "A fulfillment's id", 100);
        parcels = Checks.list(parcels, "parcels", 200);
    }
}
