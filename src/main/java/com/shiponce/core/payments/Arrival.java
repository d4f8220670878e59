package com.shiponce.core.payments;

import com.shiponce.core.accounts.Account;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A verified delivery on its way to the books. It belongs to one thread at a time. */
final class Arrival {
    final int tenant;
    final String account;
    final String requestId;
    final Instant receivedAt;
    final Instant verifiedAt = Instant.now();
    final CompletableFuture<DeliveryOutcome> answer = new CompletableFuture<>();
    PaymentEvent event;
    private @Nullable Instant lockRequestedAt;

    Arrival(Account account, WebhookRequest request, PaymentEvent event) {
        this.tenant = account.tenant();
        this.account = account.name();
        this.requestId = request.requestId();
        this.receivedAt = request.receivedAt();
        this.event = event;
    }

    Payment.@Nullable Key payment() {
        return event.payment() == null ? null : new Payment.Key(account, event.payment());
    }

    String eventKey() {
        return account + "/" + event.id();
    }

    /** When it first asked: a delivery that found a lock taken has been waiting since then. */
    Instant askForLocks(Instant now) {
        if (lockRequestedAt == null) {
            lockRequestedAt = now;
        }
        return lockRequestedAt;
    }
}
