package com.shiponce.core.counts;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Page;
import org.jspecify.annotations.Nullable;
import retrofit2.http.Body;
import retrofit2.http.GET;
import retrofit2.http.POST;
import retrofit2.http.PUT;
import retrofit2.http.Path;
import retrofit2.http.Query;

/** An order's item draws on the count that is named as its SKU. Payment takes it, and cancelling gives it back. */
public interface Counts {
    /** By name. {@code q} matches any part of it. */
    @GET("api/counts")
    Page<Count> list(
            @Query("q") @Nullable String q,
            @Query("limit") @Nullable Integer limit,
            @Query("after") @Nullable String after);

    /** Adds or sets a count. Orders that were paid before it existed draw nothing from it. */
    @PUT("api/counts/{sku}")
    Count set(@Path("sku") String sku, @Body SetCount command);

    /** Lets an order that came short take its items now, which closes its case. Refused while they are still lacking. */
    @POST("api/orders/{id}/take-counts")
    Page<Count> takeFor(@Path("id") String orderId);

    /**
     * One count.
     *
     * @param taken by paid orders that are not cancelled
     * @param wanted by paid orders that came short
     */
    record Count(String sku, long available, long taken, long wanted) {}

    /**
     * A new figure.
     *
     * @param seen if given, the change is refused when an order has changed the count since
     */
    record SetCount(
            @JsonProperty(required = true) long available,
            @Nullable Long seen) {
        public SetCount {
            Checks.range(available, "available", 0, 1_000_000_000);
        }
    }
}
