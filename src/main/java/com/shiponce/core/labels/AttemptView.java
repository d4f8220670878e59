package com.shiponce.core.labels;

import com.shiponce.core.common.Coded;
import com.shiponce.core.common.Money;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One try at buying a parcel's label.
 *
 * @param superseded a person chose to buy another; it is still watched, and never handed over
 * @param quoted the price of the rate that was chosen
 * @param charges the labels that the carrier made for it: at most one, unless something went wrong
 */
public record AttemptView(
        int number,
        State state,
        boolean superseded,
        String account,
        String reference,
        String requestedBy,
        Instant requestedAt,
        int sends,
        int lookups,
        @Nullable Money quoted,
        @Nullable String note,
        List<ChargeView> charges) {

    public enum State implements Coded {
        QUEUED,
        SENDING,
        UNKNOWN,
        PURCHASED,
        FAILED,
        VOIDED
    }
}
