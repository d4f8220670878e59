package com.shiponce.core.endpoints;

import com.shiponce.core.cases.Cases;
import com.shiponce.core.common.Page;
import org.jspecify.annotations.Nullable;
import retrofit2.http.Body;
import retrofit2.http.DELETE;
import retrofit2.http.GET;
import retrofit2.http.POST;
import retrofit2.http.PUT;
import retrofit2.http.Path;
import retrofit2.http.Query;

/** The addresses to which events are sent, and what was sent to each. */
public interface Endpoints {
    @GET("api/endpoints")
    Page<EndpointView> list();

    /** Adds an endpoint, which gets the events from now on, or changes one and tries its pending events at once. */
    @PUT("api/endpoints/{name}")
    Saved save(@Path("name") String name, @Body EndpointSettings settings);

    /** Makes a new signing secret. The old one signs beside it for a day. */
    @POST("api/endpoints/{name}/rotate")
    Saved rotateSecret(@Path("name") String name);

    /** Removes an endpoint with its pending events and its log. */
    @DELETE("api/endpoints/{name}")
    Removed remove(@Path("name") String name);

    /** Sends an {@code endpoint.test} event once, and waits for the answer. */
    @POST("api/endpoints/{name}/test")
    MessageView sendTest(@Path("name") String name);

    /** Ends every wait, and enables an endpoint that was disabled. */
    @POST("api/endpoints/{name}/retry")
    EndpointView retryNow(@Path("name") String name);

    /** The delivery log, newest first. */
    @GET("api/endpoints/{name}/messages")
    Page<MessageView> log(
            @Path("name") String name,
            @Query("pending") @Nullable Boolean pendingOnly,
            @Query("order") @Nullable String order,
            @Query("limit") @Nullable Integer limit,
            @Query("after") @Nullable String after);

    /** Sends one message now, under the same webhook-id, and waits for the answer. */
    @POST("api/endpoints/{name}/messages/{id}/resend")
    MessageView resend(@Path("name") String name, @Path("id") long id);

    /** Stops trying a pending message, so that its order's later events can go. */
    @POST("api/endpoints/{name}/messages/{id}/drop")
    MessageView drop(@Path("name") String name, @Path("id") long id, @Body Cases.Decision decision);

    /** {@code secret} is set when ShipOnce has just made one, and is never shown again. */
    record Saved(EndpointView endpoint, @Nullable String secret) {
        @Override
        public String toString() {
            return "Saved[" + endpoint.name() + "]";
        }
    }

    /** {@code undelivered} counts the pending events that went with it. */
    record Removed(String name, long undelivered) {}
}
