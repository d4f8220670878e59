package com.shiponce.providers;

import com.shiponce.core.accounts.Provider;
import com.shiponce.providers.adyen.Adyen;
import com.shiponce.providers.easypost.EasyPost;
import com.shiponce.providers.stripe.Stripe;
import java.util.List;

/** Every provider that ShipOnce speaks to. */
public final class Providers {
    private Providers() {}

    public static List<Provider> all() {
        return List.of(new Stripe(), new Adyen(), new EasyPost());
    }
}
