package com.shiponce.core.rating;

import com.shiponce.core.carriers.AddressCheck;
import com.shiponce.core.carriers.Rate;
import com.shiponce.core.common.Address;
import com.shiponce.core.common.Checks;
import com.shiponce.core.labels.ParcelKey;
import java.util.List;
import org.jspecify.annotations.Nullable;
import retrofit2.http.Body;
import retrofit2.http.POST;

/** Questions to carriers that charge nothing and store nothing. */
public interface Rating {
    /** The rates of every carrier account for one parcel, cheapest first. An account that fails hides no other's. */
    @POST("api/rates/compare")
    Comparison compare(@Body ParcelKey parcel);

    /** To use a suggestion, edit the order. */
    @POST("api/addresses/check")
    AddressCheck checkAddress(@Body CheckAddress command);

    record Comparison(List<AccountRate> rates, List<AccountProblem> problems) {}

    /** To buy it, pass its account, its service and its price as {@code maxPrice}. */
    record AccountRate(String account, Rate rate) {}

    record AccountProblem(String account, String problem) {}

    /**
     * An address to check.
     *
     * @param account may be left out while there is only one carrier account
     */
    record CheckAddress(Address address, @Nullable String account) {
        public CheckAddress {
            Checks.required(address, "address");
        }
    }
}
