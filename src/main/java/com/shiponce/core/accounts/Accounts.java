package com.shiponce.core.accounts;

import java.util.List;
import org.jspecify.annotations.Nullable;
import retrofit2.http.Body;
import retrofit2.http.GET;
import retrofit2.http.POST;
import retrofit2.http.PUT;
import retrofit2.http.Path;

/** The Settings screen. */
public interface Accounts {
    @GET("api/settings")
    Settings settings();

    @PUT("api/warehouse")
    Warehouse saveWarehouse(@Body Warehouse warehouse);

    /** Adds or changes an account, and resumes it if it was paused. Calls no provider. */
    @PUT("api/accounts/{name}")
    AccountView save(@Path("name") String name, @Body AccountSettings settings);

    /** Makes one harmless call on a saved account. */
    @POST("api/accounts/{name}/test")
    ConnectionTest testConnection(@Path("name") String name);

    /** Lets calls go out again on a paused account, such as after its balance was topped up. */
    @POST("api/accounts/{name}/resume")
    AccountView resume(@Path("name") String name);

    /**
     * Everything that is configured.
     *
     * @param mode null until the first account fixes it
     */
    record Settings(
            @Nullable Mode mode,
            @Nullable Warehouse warehouse,
            List<AccountView> accounts,
            List<ProviderInfo> providers) {}

    record ConnectionTest(boolean ok, String message) {}
}
