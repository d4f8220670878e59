package com.shiponce.core.labels;

import com.shiponce.core.carriers.Rate;
import com.shiponce.core.common.Json;
import org.jspecify.annotations.Nullable;

/** The carrier's id for a shipment, if it gives one, and the rate chosen. Stored before the buy, to look it up by. */
public record Preparation(@Nullable String handle, Rate rate) {
    static Preparation parse(String stored) {
        return Json.read(stored, Preparation.class);
    }
}
