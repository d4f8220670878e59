package com.shiponce.core.workbench;

import com.shiponce.core.cases.CaseView;
import com.shiponce.core.common.Page;
import org.jspecify.annotations.Nullable;
import retrofit2.http.GET;
import retrofit2.http.POST;
import retrofit2.http.Path;
import retrofit2.http.Query;

/** The supervisor's workbench. */
public interface Workbench {
    /** The open cases of unknown purchases, newest first. */
    @GET("api/unknown-purchases")
    Page<CaseView> list(@Query("limit") @Nullable Integer limit, @Query("after") @Nullable String after);

    @GET("api/unknown-purchases/{case}")
    UnknownPurchase get(@Path("case") long caseId);

    /** Has every unknown purchase looked up at once, in the background and at each account's pace. */
    @POST("api/unknown-purchases/recheck")
    Recheck recheck();

    /** How many are unknown, and how many of those have a lookup that is due or under way. */
    @GET("api/recheck-progress")
    Recheck progress();

    record Recheck(long unknown, long toLookUp) {}
}
