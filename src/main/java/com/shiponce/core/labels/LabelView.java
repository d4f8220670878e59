package com.shiponce.core.labels;

import com.shiponce.core.common.Money;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A parcel's row in {@code shipment_labels}.
 *
 * @param attempt the number of the latest attempt, which the account, tracking number and cost belong to
 * @param note the latest thing worth knowing: why it failed, what it waits for, why a void was refused
 * @param stopReason why a purchased label must not go on a box, or null if it may
 * @param hasFile its picture is stored
 * @param attempts all of them, oldest first
 */
public record LabelView(
        String order,
        String fulfillment,
        int parcel,
        LabelStatus status,
        int attempt,
        String account,
        @Nullable String trackingNumber,
        @Nullable Money cost,
        @Nullable String note,
        @Nullable String stopReason,
        boolean hasFile,
        List<AttemptView> attempts) {

    public ParcelKey key() {
        return new ParcelKey(order, fulfillment, parcel);
    }
}
