package com.shiponce.core.carriers;

import com.shiponce.core.accounts.Account;
import com.shiponce.core.payments.WebhookRequest;
import java.util.Optional;

/** A carrier that announces scans by signed webhooks. */
public interface TrackingWebhooks extends Carrier {
    /**
     * Verifies a delivery. Empty for an event that is not about tracking, or cannot be read.
     *
     * @throws Refusal for a bad signature, the wrong mode, a body that is not JSON, or an account without a secret
     */
    Optional<Tracking> read(Account account, WebhookRequest request);
}
