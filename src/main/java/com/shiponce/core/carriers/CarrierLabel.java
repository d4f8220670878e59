package com.shiponce.core.carriers;

import com.shiponce.core.common.Money;
import java.time.Instant;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * A label that exists at the carrier, and was charged for.
 *
 * @param reference the wire reference of the piece that it is for, if it bears one
 * @param service empty where the answer does not say
 * @param cost this piece's share of all fees; null where the answer has no price, and the quote then stands in
 * @param voidBy the end of the carrier's window for voiding it
 */
public record CarrierLabel(
        LabelId id,
        @Nullable String reference,
        String service,
        @Nullable Money cost,
        Instant boughtAt,
        @Nullable Instant voidBy,
        LabelNews news) {

    /** Of several labels for a parcel that has none, the one on a box is adopted, or else the oldest that is not void. */
    public static final Comparator<CarrierLabel> BEST_FIRST = Comparator.comparing(
                    (CarrierLabel label) -> label.news().refund().meansVoided())
            .thenComparing(label -> !label.news().scanned())
            .thenComparing(CarrierLabel::boughtAt);

    public CarrierLabel withCost(Money price) {
        return new CarrierLabel(id, reference, service, price, boughtAt, voidBy, news);
    }
}
