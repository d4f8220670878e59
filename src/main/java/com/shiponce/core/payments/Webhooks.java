package com.shiponce.core.payments;

import com.shiponce.core.common.Page;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import retrofit2.http.GET;
import retrofit2.http.Path;
import retrofit2.http.Query;

/** The Webhooks screen. */
public interface Webhooks {
    /** Newest first. */
    @GET("api/deliveries")
    Page<Delivery> deliveries(
            @Query("outcome") @Nullable DeliveryOutcome outcome,
            @Query("limit") @Nullable Integer limit,
            @Query("after") @Nullable String after);

    @GET("api/deliveries/{requestId}")
    DeliveryDetail delivery(@Path("requestId") String requestId);

    /** Counts per account and UTC day, for the last 30 days, newest first. */
    @GET("api/delivery-days")
    Page<DeliveryDay> days();

    /**
     * A delivery with what it carried.
     *
     * @param payload the event's JSON, less its secrets
     */
    record DeliveryDetail(Delivery delivery, String payload) {}

    /**
     * One account's day.
     *
     * @param refused requests that were turned away, and are not among {@code deliveries}
     * @param lastRefusal why the latest of those was
     */
    record DeliveryDay(
            LocalDate day,
            String account,
            long deliveries,
            long duplicates,
            long refused,
            @Nullable String lastRefusal) {}
}
