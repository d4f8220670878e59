package com.shiponce.core.payments;

import static java.util.Objects.requireNonNull;

import com.shiponce.core.cases.Evidence;
import com.shiponce.core.common.Money;
import com.shiponce.core.ledger.Fact;
import com.shiponce.core.ledger.Movement;
import com.shiponce.core.ledger.Sums;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One payment: what its events have said, what is booked for it, and its order.
 *
 * @param currency null until an event has said something about money
 * @param linkedBy the request that made the link
 */
record Payment(
        Key key,
        @Nullable String currency,
        Set<Fact> facts,
        Sums booked,
        @Nullable OrderLink link,
        @Nullable String linkedBy,
        Instant firstSeenAt) {

    record Key(String account, String id) {
        @Override
        public String toString() {
            return account + "/" + id;
        }
    }

    static Payment unseen(Key key, Instant now) {
        return new Payment(key, null, Set.of(), Sums.NONE, null, null, now);
    }

    @Nullable
    String orderId() {
        return link == null ? null : link.orderId();
    }

    boolean hasMoved() {
        return !booked.gross().isEmpty();
    }

    Money money(long minor) {
        return new Money(minor, requireNonNull(currency, "Only a payment with a currency has amounts"));
    }

    Payment linkedTo(OrderLink newLink, String requestId) {
        return new Payment(key, currency, facts, booked, newLink, requestId, firstSeenAt);
    }

    Payment learning(PaymentEvent event) {
        Set<Fact> known = new LinkedHashSet<>(facts);
        known.addAll(event.facts());
        return new Payment(
                key, currency == null ? event.currency() : currency, known, booked, link, linkedBy, firstSeenAt);
    }

    Payment booking(List<Movement> movements) {
        return new Payment(key, currency, facts, booked.plus(movements), link, linkedBy, firstSeenAt);
    }

    Evidence evidence() {
        String returned = booked.net() == booked.captured()
                ? ""
                : ", of which %s went back".formatted(money(booked.captured() - booked.net()));
        return new Evidence(
                firstSeenAt,
                "Payment %s on %s: %s%s".formatted(key.id(), key.account(), money(booked.captured()), returned),
                linkedBy);
    }
}
