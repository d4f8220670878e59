package com.shiponce.core.labels;

import com.shiponce.core.carriers.CarrierLabel;
import com.shiponce.core.common.Coded;
import org.jspecify.annotations.Nullable;

/**
 * A label that a carrier made, as stored.
 *
 * @param orderId null, like the parcel's key, for a label that another system bought
 */
record Charge(
        int tenant,
        String handle,
        @Nullable String orderId,
        @Nullable String idemKey,
        int attempt,
        @Nullable Long voidCall,
        FileState fileState,
        @Nullable String fileLink,
        int fileTries,
        ChargeView view) {

    /** Only a parcel's own label has its picture fetched. */
    enum FileState implements Coded {
        UNWANTED,
        WANTED,
        /** Still being tried, but for so long that the label no longer counts. */
        MISSING,
        STORED
    }

    long id() {
        return view.id();
    }

    boolean isOf(Attempt candidate) {
        return attempt == candidate.number() && candidate.parcel().idemKey().equals(idemKey);
    }

    /** Whether the carrier's word on it adds nothing to what is stored. */
    boolean agreesWith(CarrierLabel label) {
        return view.refund().after(label.refund()) == view.refund() && (view.scanned() || !label.scanned());
    }
}
