package com.shiponce.core.reconcile;

import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Money;
import com.shiponce.core.common.Page;
import com.shiponce.core.labels.Placement;
import org.jspecify.annotations.Nullable;
import retrofit2.http.Body;
import retrofit2.http.GET;
import retrofit2.http.POST;
import retrofit2.http.Path;
import retrofit2.http.Query;

/** Reconciles on demand. One also runs daily for each account that has a list to compare. */
public interface Reconciles {
    /** Starts a run in the background. It covers the labels bought, or the events raised, up to this moment. */
    @POST("api/reconcile")
    ReconcileRun start(@Body Start start);

    @GET("api/reconciles/{id}")
    ReconcileRun get(@Path("id") long id);

    /** The report: each label that a run adopted, voided or left for a person. */
    @GET("api/reconciles/{id}/lines")
    Page<Line> lines(
            @Path("id") long id, @Query("limit") @Nullable Integer limit, @Query("after") @Nullable String after);

    /** Stops a run that is still reading the carrier's list. Nothing is concluded from the part that it read. */
    @POST("api/reconciles/{id}/cancel")
    ReconcileRun cancel(@Path("id") long id);

    /** Newest first. */
    @GET("api/reconciles")
    Page<ReconcileRun> list(@Query("limit") @Nullable Integer limit, @Query("after") @Nullable String after);

    /**
     * What to reconcile.
     *
     * @param account may be left out while there is only one carrier account
     * @param preview only says what a run would do
     * @param maxVoids surplus labels beyond this many become cases instead; 25 unless it is given
     */
    record Start(
            @Nullable String account,
            boolean preview,
            @Nullable Integer maxVoids) {
        public Start {
            Checks.range(maxVoids, "maxVoids", 0, 100_000);
        }

        /** For real, with the usual limit of voids. */
        public Start(@Nullable String account) {
            this(account, false, null);
        }
    }

    record Line(
            Placement outcome,
            String trackingNumber,
            @Nullable String order,
            Money cost,
            String note) {}
}
