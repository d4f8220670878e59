package com.shiponce.core.postage;

import com.shiponce.core.carriers.Tracking;
import com.shiponce.core.common.Money;
import com.shiponce.core.common.Page;
import com.shiponce.core.labels.ChargeView;
import org.jspecify.annotations.Nullable;
import retrofit2.http.GET;
import retrofit2.http.POST;
import retrofit2.http.Path;
import retrofit2.http.Query;

/** Following labels to their money. */
public interface Postage {
    /**
     * Labels that are neither void nor scanned and can still be voided, oldest first: those that must not be used, and
     * any other that was bought over three days ago.
     */
    @GET("api/unused-labels")
    Page<Listed> unused(@Query("limit") @Nullable Integer limit, @Query("after") @Nullable String after);

    /** The labels whose void was asked for, newest first. */
    @GET("api/voids")
    Page<Listed> voids(@Query("limit") @Nullable Integer limit, @Query("after") @Nullable String after);

    /** One entry a currency. */
    @GET("api/postage-totals")
    Page<Totals> totals();

    /** The scans that are stored, newest first. */
    @GET("api/charges/{id}/tracking")
    Tracking tracking(@Path("id") long charge);

    /** Asks the carrier now. Otherwise a label is tracked every few hours until it is delivered. */
    @POST("api/charges/{id}/tracking")
    Tracking track(@Path("id") long charge);

    /**
     * A label in a list.
     *
     * @param order null for one that another system bought
     * @param note why it is listed, in words
     */
    record Listed(@Nullable String order, ChargeView label, String note) {}

    /**
     * Carriers' money in one currency.
     *
     * @param atRisk in open cases about labels
     * @param requested voided, and not repaid yet
     * @param recovered credited, or never billed
     * @param rejected voided, but the carrier kept the money
     */
    record Totals(String currency, long openCases, Money atRisk, Money requested, Money recovered, Money rejected) {}
}
