package com.shiponce.campaign;

import java.util.List;
import java.util.Map;

/**
 * What a buyer has written down about one order.
 *
 * @param attempts by reference
 * @param rows by tracking number
 * @param ledger the amounts of each payment's rows, with refunds negative
 * @param paid what the order is said to hold
 */
record Recorded(Map<String, Try> attempts, Map<String, LabelRow> rows, Map<String, List<Long>> ledger, long paid) {
    /** An attempt. It is {@code overridden} if the audit log has a person's decision to buy another. */
    record Try(int parcel, int number, boolean overridden) {}

    /**
     * A label.
     *
     * @param reference of the attempt that it is filed under
     * @param voidedByPerson the audit log has a person's command to void it
     */
    record LabelRow(
            String reference,
            boolean surplus,
            boolean voided,
            boolean voidedByPerson,
            boolean handedOver,
            boolean inOpenCase) {}
}
