package com.shiponce.core.labels;

import com.shiponce.core.carriers.LabelId;
import com.shiponce.core.carriers.LabelNews;
import com.shiponce.core.common.Coded;
import org.jspecify.annotations.Nullable;

/**
 * A label that a carrier made, as stored.
 *
 * @param orderId null, like the parcel's key, for a label that another system bought
 * @param typedIn a person gave its tracking number, and the carrier's own id for it is not known yet
 * @param outdated its order no longer matches it, or its parcel was given another
 */
public record Charge(
        int tenant,
        LabelId label,
        boolean typedIn,
        boolean outdated,
        @Nullable String orderId,
        @Nullable String idemKey,
        int attempt,
        @Nullable Long voidCall,
        FileState fileState,
        @Nullable String fileLink,
        int fileTries,
        ChargeView view) {

    /** Only a parcel's own label has its picture fetched. */
    public enum FileState implements Coded {
        UNWANTED,
        WANTED,
        /** It cannot be had, or has been tried for so long that the label no longer counts. */
        MISSING,
        STORED,
        /** A person printed it on the carrier's site. */
        ELSEWHERE;

        boolean isAtHand() {
            return this == STORED || this == ELSEWHERE;
        }
    }

    public long id() {
        return view.id();
    }

    boolean isOf(Attempt candidate) {
        return attempt == candidate.number() && candidate.parcel().idemKey().equals(idemKey);
    }

    /** Whether the carrier's word on it adds nothing to what is stored. */
    boolean agreesWith(LabelNews news) {
        return view.refund().after(news.refund()) == view.refund() && (view.scanned() || !news.scanned());
    }

    /** Ours, needed by no parcel, and known never to have been on a box. */
    boolean isSpare() {
        return orderId != null && view.surplus() && !view.scanned() && view.handedOverAt() == null;
    }
}
