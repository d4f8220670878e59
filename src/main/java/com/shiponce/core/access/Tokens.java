package com.shiponce.core.access;

import com.shiponce.core.common.Checks;
import retrofit2.http.Body;
import retrofit2.http.DELETE;
import retrofit2.http.POST;
import retrofit2.http.Path;

/** API tokens. Only a token's hash is stored. */
public interface Tokens {
    @POST("api/tokens")
    Issued create(@Body NewToken token);

    @DELETE("api/tokens/{name}")
    Revoked revoke(@Path("name") String name);

    record NewToken(String name, Role role) {
        public NewToken {
            name = Checks.requiredText(name, "name", 100);
            Checks.required(role, "role");
        }
    }

    /** The only time that the token is shown. */
    record Issued(String name, Role role, String token) {}

    record Revoked(String name) {}
}
