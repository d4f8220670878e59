package com.shiponce.core.timeline;

import com.shiponce.core.common.Page;
import org.jspecify.annotations.Nullable;
import retrofit2.http.GET;
import retrofit2.http.Path;
import retrofit2.http.Query;

/** Steps, oldest first. Without a limit, a page has up to 1,000. */
public interface Timeline {
    @GET("api/orders/{id}/timeline")
    Page<Step> ofOrder(
            @Path("id") String orderId,
            @Query("limit") @Nullable Integer limit,
            @Query("after") @Nullable String after);

    @GET("api/requests/{requestId}/timeline")
    Page<Step> ofRequest(
            @Path("requestId") String requestId,
            @Query("limit") @Nullable Integer limit,
            @Query("after") @Nullable String after);
}
