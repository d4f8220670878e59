package com.shiponce.core.labels;

import com.shiponce.core.carriers.RefundState;
import com.shiponce.core.carriers.Tracking;
import com.shiponce.core.common.Money;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A label that a carrier charged for, followed until its money is back.
 *
 * @param surplus it is not the label of any parcel: a second one of ours, or one that another system bought
 * @param voidRefusal why the carrier refused the latest void
 * @param voidBy the end of the carrier's window for voiding it
 * @param handedOverAt when its picture first left ShipOnce
 */
public record ChargeView(
        long id,
        String account,
        String trackingNumber,
        String carrier,
        String service,
        Money cost,
        Instant boughtAt,
        boolean surplus,
        VoidState voidState,
        @Nullable String voidRefusal,
        RefundState refund,
        @Nullable Instant voidBy,
        boolean scanned,
        Tracking.Status tracking,
        @Nullable Instant handedOverAt,
        @Nullable String handedOverTo) {}
