package com.shiponce.providers;

import com.shiponce.core.Adapters;
import com.shiponce.core.endpoints.EventSender;
import com.shiponce.providers.adyen.Adyen;
import com.shiponce.providers.easypost.EasyPost;
import com.shiponce.providers.http.StandardWebhooks;
import com.shiponce.providers.stripe.Stripe;
import java.util.List;

/** Every provider that ShipOnce speaks to, and the way that it sends events. */
public final class Providers {
    private Providers() {}

    public static Adapters all() {
        return new Adapters(
                List.of(new Stripe(), new Adyen(), new EasyPost()), new StandardWebhooks(EventSender.TIMEOUT));
    }
}
