package com.shiponce.core.finance;

import com.shiponce.core.common.Refusal;
import com.shiponce.core.db.Locks;
import com.shiponce.core.db.Tx;
import com.shiponce.core.ledger.TransactionKind;
import com.shiponce.core.payments.Balance;
import com.shiponce.core.payments.DeliveryStore;
import com.shiponce.core.payments.Payment;
import com.shiponce.core.payments.PaymentStore;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The payments of one order, or one payment that has none, with our refunds of them: what there is to send back. */
final class Holdings {
    private final @Nullable Balance balance;
    private final Map<Payment, List<Refund>> refunds = new LinkedHashMap<>();

    private Holdings(Tx tx, int tenant, @Nullable Balance balance, List<Payment> payments) {
        this.balance = balance;
        payments.forEach(payment -> refunds.put(payment, Refund.of(tx, tenant, payment.key())));
    }

    static Holdings ofOrder(Tx tx, int tenant, String orderId) {
        Balance balance = Balance.read(tx, tenant, orderId)
                .orElseThrow(() -> Refusal.notFound("There is no order %s.".formatted(orderId)));
        return new Holdings(tx, tenant, balance, balance.payments());
    }

    static Holdings around(Tx tx, int tenant, Payment.Key key) {
        Payment payment = find(tx, tenant, key);
        Balance balance = payment.orderId() == null
                ? null
                : Balance.read(tx, tenant, payment.orderId()).orElse(null);
        return new Holdings(tx, tenant, balance, balance == null ? List.of(payment) : balance.payments());
    }

    /** Takes the payment's lock, then those of its order and of any other order, and reads. */
    static Holdings lock(Tx tx, int tenant, Payment.Key key, String... otherOrders) {
        Locks.PAYMENTS.take(tx, tenant, key.toString());
        String orderId = find(tx, tenant, key).orderId();
        Locks.ORDERS.take(
                tx,
                tenant,
                Stream.concat(Stream.ofNullable(orderId), Stream.of(otherOrders))
                        .toList());
        // An order may have claimed it by an alias while we waited.
        return Objects.equals(orderId, find(tx, tenant, key).orderId())
                ? around(tx, tenant, key)
                : lock(tx, tenant, key, otherOrders);
    }

    Optional<Balance> balance() {
        return Optional.ofNullable(balance);
    }

    Set<Payment> payments() {
        return refunds.keySet();
    }

    Payment payment(Payment.Key key) {
        return payments().stream()
                .filter(payment -> payment.key().equals(key))
                .findFirst()
                .orElseThrow();
    }

    List<Refund> refundsOf(Payment payment) {
        return refunds.getOrDefault(payment, List.of());
    }

    /** What is too much, less the refunds in flight. It is below zero if those are more than the excess. */
    long room(Payment payment) {
        long own = payment.booked().net() - inFlight(payment);
        if (balance == null || !balance.counts(payment)) {
            return own;
        }
        return Math.min(
                own,
                balance.excess()
                        - payments().stream()
                                .filter(balance::counts)
                                .mapToLong(this::inFlight)
                                .sum());
    }

    /**
     * Our refunds that the ledger does not show yet. Even one that is made may be among them: until the running total
     * comes, it cannot be told from a released hold of the same amount.
     */
    long inFlight(Payment payment) {
        long made = sumOfRefunds(payment, RefundView.State.REFUNDED::equals);
        return sumOfRefunds(payment, RefundView.State::isInFlight)
                + Math.max(0, made - payment.booked().standing(TransactionKind.REFUND));
    }

    PaymentView view(Tx tx, int tenant, Payment payment) {
        DeliveryStore.Totals deliveries = DeliveryStore.totals(tx, tenant, payment.key());
        return new PaymentView(
                payment.key().account(),
                payment.key().id(),
                payment.orderId(),
                balance != null,
                payment.firstSeenAt(),
                payment.money(payment.booked().captured()),
                payment.money(payment.booked().net()),
                payment.money(Math.max(0, room(payment))),
                deliveries.deliveries(),
                deliveries.duplicates(),
                refundsOf(payment).stream()
                        .map(refund -> refund.view(payment.facts()))
                        .toList());
    }

    private long sumOfRefunds(Payment payment, Predicate<RefundView.State> which) {
        return refundsOf(payment).stream()
                .filter(refund -> which.test(refund.state(payment.facts())))
                .mapToLong(refund -> refund.amount().minor())
                .sum();
    }

    private static Payment find(Tx tx, int tenant, Payment.Key key) {
        return PaymentStore.find(tx, tenant, List.of(key)).stream()
                .filter(Payment::hasMoved)
                .findFirst()
                .orElseThrow(() -> Refusal.notFound(
                        "No money is booked for a payment %s on %s.".formatted(key.id(), key.account())));
    }
}
