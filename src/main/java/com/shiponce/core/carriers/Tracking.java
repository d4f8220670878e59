package com.shiponce.core.carriers;

import com.shiponce.core.common.Coded;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a parcel is, by the carrier's account. Scans may come in any order, and again. */
public record Tracking(String trackingNumber, Status status, List<Scan> scans) {

    /** In no carrier's terms. */
    public enum Status implements Coded {
        UNKNOWN,
        /** The carrier knows of the label, and has not seen the box. */
        PRE_TRANSIT,
        IN_TRANSIT,
        OUT_FOR_DELIVERY,
        DELIVERED,
        RETURNED,
        /** Delayed, damaged or undeliverable. */
        PROBLEM;

        public boolean meansScanned() {
            return this != UNKNOWN && this != PRE_TRANSIT;
        }
    }

    public record Scan(
            Instant at,
            Status status,
            String description,
            @Nullable String place) {}
}
