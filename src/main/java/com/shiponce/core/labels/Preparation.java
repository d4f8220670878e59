package com.shiponce.core.labels;

import com.shiponce.core.carriers.Rate;
import com.shiponce.core.common.Json;

/** The carrier's id for a shipment and the rate chosen on it, stored before the buy so that it can be looked up. */
record Preparation(String handle, Rate rate) {
    static Preparation parse(String stored) {
        return Json.read(stored, Preparation.class);
    }
}
