package com.shiponce.core.payments;

import com.shiponce.core.accounts.Account;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A verified event on its way to the books. It belongs to one thread at a time. */
final class Arrival {
    final int tenant;
    final String account;
    final Origin origin;
    final String requestId;
    final Instant receivedAt;
    final Instant verifiedAt = Instant.now();
    final CompletableFuture<DeliveryOutcome> answer = new CompletableFuture<>();
    final String eventKey;
    PaymentEvent event;
    private @Nullable Instant lockRequestedAt;

    Arrival(Account account, Origin origin, String requestId, Instant receivedAt, PaymentEvent event) {
        this.tenant = account.tenant();
        this.account = account.name();
        this.origin = origin;
        this.requestId = requestId;
        this.receivedAt = receivedAt;
        this.event = event;
        this.eventKey = this.account + "/" + event.id();
    }

    /** When it first asked: a delivery that found a lock taken has been waiting since then. */
    Instant askForLocks(Instant now) {
        if (lockRequestedAt == null) {
            lockRequestedAt = now;
        }
        return lockRequestedAt;
    }
}
