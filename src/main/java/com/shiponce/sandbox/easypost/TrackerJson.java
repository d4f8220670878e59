package com.shiponce.sandbox.easypost;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.shiponce.core.carriers.Tracking;
import com.shiponce.core.common.Json;
import com.shiponce.sandbox.postage.Charge;
import java.util.List;

/** A tracker in EasyPost's shape. */
final class TrackerJson {
    private TrackerJson() {}

    static ObjectNode of(Charge charge, List<Tracking.Scan> scans) {
        ObjectNode tracker = Json.MAPPER
                .createObjectNode()
                .put("object", "Tracker")
                .put("mode", "test")
                .put("tracking_code", charge.trackingNumber())
                .put("carrier", "USPS")
                .put("status", word(scans.getLast().status()));
        ArrayNode details = tracker.putArray("tracking_details");
        scans.forEach(scan -> details.addObject()
                .put("status", word(scan.status()))
                .put("message", scan.description())
                .put("datetime", scan.at().toString())
                .putObject("tracking_location")
                .put("city", scan.place()));
        return tracker;
    }

    private static String word(Tracking.Status status) {
        return switch (status) {
            case UNKNOWN, PRE_TRANSIT, IN_TRANSIT, OUT_FOR_DELIVERY, DELIVERED -> status.code();
            case RETURNED -> "return_to_sender";
            case PROBLEM -> "failure";
        };
    }
}
