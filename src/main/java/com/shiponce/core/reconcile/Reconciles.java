package com.shiponce.core.reconcile;

import com.shiponce.core.common.Page;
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
     */
    record Start(@Nullable String account) {}
}
