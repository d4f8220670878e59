package com.shiponce.core.labels;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.shiponce.core.carriers.LabelFile;
import com.shiponce.core.carriers.Rate;
import com.shiponce.core.cases.Cases;
import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Money;
import org.jspecify.annotations.Nullable;
import retrofit2.http.Body;
import retrofit2.http.POST;
import retrofit2.http.Path;

/** Everything a person can do to a parcel's label. Every command is safe to repeat. */
public interface Labels {
    /** What a buy would cost now. Charges nothing and stores nothing. */
    @POST("api/labels/quote")
    Rate quote(@Body Buy buy);

    /** Queues the purchase and answers at once, usually with PENDING. */
    @POST("api/labels/buy")
    LabelView buy(@Body Buy buy);

    /** Asks the carrier now, and adopts the label if it is found. Never buys. */
    @POST("api/labels/lookup")
    LabelView lookUp(@Body ParcelKey parcel);

    /** Waits for the carrier's first answer. A refusal leaves the label PURCHASED, with the reason in its note. */
    @POST("api/labels/void")
    LabelView voidLabel(@Body VoidLabel command);

    /** Voids the label that a case is about, even a foreign one. */
    @POST("api/charges/{id}/void")
    ChargeView voidCharge(@Path("id") long id, @Body Cases.Decision decision);

    /** Ends an unknown purchase as FAILED, on a supervisor's word. It is still watched. */
    @POST("api/labels/confirm-not-bought")
    LabelView confirmNotBought(@Body Settle command);

    /** Buys another label while the first is unknown. If the first turns up, it is voided. */
    @POST("api/labels/buy-anyway")
    LabelView buyAnyway(@Body Settle command);

    /** A PNG that shows what the label looks like and cannot be scanned. */
    @POST("api/labels/preview")
    LabelFile preview(@Body ParcelKey parcel);

    /** The only way that a label's real picture leaves ShipOnce. It is recorded. */
    @POST("api/labels/hand-over")
    LabelFile handOver(@Body ParcelKey parcel);

    /**
     * A purchase.
     *
     * @param account may be left out while there is only one carrier account
     * @param replaces the FAILED or VOIDED attempt that this one follows; without it, a repeat buys nothing
     * @param maxPrice the quote that the person agreed to; a higher rate fails without a charge
     * @param orderVersion if given, the purchase is refused when the order has changed since
     */
    record Buy(
            String order,
            String fulfillment,
            int parcel,
            @Nullable String account,
            @Nullable Integer replaces,
            @Nullable Money maxPrice,
            @Nullable Integer orderVersion) {

        public static Buy of(ParcelKey key, @Nullable String account) {
            return new Buy(key.order(), key.fulfillment(), key.parcel(), account, null, null, null);
        }

        public ParcelKey key() {
            return new ParcelKey(order, fulfillment, parcel);
        }
    }

    /**
     * A void.
     *
     * @param attempt required once the parcel has more than one, so that a late repeat cannot hit the replacement
     * @param reason required for a label that was handed over
     */
    @JsonIgnoreProperties("account")
    record VoidLabel(
            String order,
            String fulfillment,
            int parcel,
            @Nullable Integer attempt,
            @Nullable String reason) {
        public VoidLabel {
            reason = Checks.optionalReason(reason);
        }

        public ParcelKey key() {
            return new ParcelKey(order, fulfillment, parcel);
        }
    }

    /**
     * A supervisor's decision on an unknown attempt.
     *
     * @param account where to buy anyway; by default the unknown attempt's own
     */
    record Settle(
            String order,
            String fulfillment,
            int parcel,
            int attempt,
            String reason,
            @Nullable String account) {
        public Settle {
            Checks.range(attempt, "attempt", 1, Integer.MAX_VALUE);
            reason = Checks.reason(reason);
        }

        public ParcelKey key() {
            return new ParcelKey(order, fulfillment, parcel);
        }
    }
}
