package com.shiponce.sandbox.postage;

import com.shiponce.core.carriers.RefundState;
import com.shiponce.core.common.Money;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One line of a carrier's bill.
 *
 * @param order what the buyer asked to have printed on the label; ShipOnce asks for the order's id
 */
public record Charge(
        String handle,
        @Nullable String reference,
        @Nullable String order,
        String trackingNumber,
        String service,
        Money amount,
        Instant at,
        RefundState refund,
        boolean scanned) {

    public static Charge now(
            String handle,
            @Nullable String reference,
            @Nullable String order,
            String trackingNumber,
            String service,
            Money amount) {
        return new Charge(
                handle, reference, order, trackingNumber, service, amount, Instant.now(), RefundState.NONE, false);
    }

    Charge with(RefundState newRefund, boolean nowScanned) {
        return new Charge(handle, reference, order, trackingNumber, service, amount, at, newRefund, nowScanned);
    }
}
