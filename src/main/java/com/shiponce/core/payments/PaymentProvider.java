package com.shiponce.core.payments;

import com.shiponce.core.accounts.Account;
import com.shiponce.core.accounts.Provider;

/** The port that a payment provider's adapter fills. */
public interface PaymentProvider extends Provider {
    /**
     * Verifies a delivery and says what its event means. A verified event is never refused for its contents.
     *
     * @throws Refusal for a bad signature, an old timestamp, the wrong mode or a body that is not JSON
     */
    PaymentEvent read(Account account, WebhookRequest request);
}
