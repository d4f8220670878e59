package com.shiponce.core.routing;

import com.shiponce.core.common.Page;
import java.util.List;
import retrofit2.http.Body;
import retrofit2.http.GET;
import retrofit2.http.PUT;

/** The table in Settings that maps the store's shipping methods to services. An order's own {@code service} wins. */
public interface ServiceRules {
    @GET("api/service-rules")
    Page<ServiceRule> list();

    /** Replaces the whole table. */
    @PUT("api/service-rules")
    Page<ServiceRule> save(@Body List<ServiceRule> rules);
}
