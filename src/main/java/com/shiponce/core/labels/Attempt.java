package com.shiponce.core.labels;

import com.shiponce.core.calls.Call;
import com.shiponce.core.cases.Subject;
import com.shiponce.core.common.Coded;
import com.shiponce.core.common.Money;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One numbered try at a parcel's label, with the paying call that makes it. */
record Attempt(
        ParcelKey parcel,
        int number,
        State state,
        boolean superseded,
        String reference,
        PurchaseRequest request,
        @Nullable String failure,
        String requestedBy,
        Instant requestedAt,
        Call call) {

    /** While it is pending, its call says whether it is queued, sending or unknown. */
    enum State implements Coded {
        PENDING,
        PURCHASED,
        FAILED,
        VOIDED
    }

    LabelStatus status() {
        return switch (state) {
            case PENDING -> call.attention() == Call.Attention.NONE ? LabelStatus.PENDING : LabelStatus.NEEDS_RECONCILE;
            case PURCHASED -> LabelStatus.PURCHASED;
            case FAILED -> LabelStatus.FAILED;
            case VOIDED -> LabelStatus.VOIDED;
        };
    }

    @Nullable
    Preparation preparation() {
        return call.preparation() == null ? null : Preparation.parse(call.preparation());
    }

    @Nullable
    Money quoted() {
        Preparation preparation = preparation();
        return preparation == null ? null : preparation.rate().price();
    }

    Subject subject(@Nullable Long label) {
        return new Subject(call.account(), parcel.fulfillment(), parcel.parcel(), number, label, null);
    }
}
