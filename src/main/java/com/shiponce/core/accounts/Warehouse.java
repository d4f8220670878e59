package com.shiponce.core.accounts;

import com.shiponce.core.common.Address;
import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Refusal;
import java.time.ZoneId;
import java.util.List;

/** Where parcels leave from, and the zone in which days are counted. */
public record Warehouse(String timezone, Address address) {
    public Warehouse {
        timezone = Checks.requiredText(timezone, "timezone", 100);
        if (!ZoneId.getAvailableZoneIds().contains(timezone)) {
            throw Refusal.invalid("timezone must be a name such as America/Los_Angeles.");
        }
        List<String> missing = Checks.required(address, "address").missingFields();
        if (!missing.isEmpty()) {
            throw Refusal.invalid("The warehouse's address lacks " + String.join(", ", missing) + ".");
        }
    }
}
