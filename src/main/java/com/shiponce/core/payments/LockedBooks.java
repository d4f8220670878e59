package com.shiponce.core.payments;

import com.shiponce.core.db.Locks;
import com.shiponce.core.db.Tx;
import com.shiponce.core.orders.OrderStore;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The payments and orders that some deliveries touch, locked and then read. */
final class LockedBooks {
    private final Tx tx;
    private final int tenant;
    private final boolean mayWait;
    private final Set<String> busyPayments;
    private final Set<String> busyOrders = new HashSet<>();
    private final Map<Payment.Key, Payment> payments = new HashMap<>();
    private final Map<String, String> aliases;
    private final Map<String, Bill> bills = new HashMap<>();
    private final Instant lockedAt;

    /** If it may not wait, it takes the locks that are free, and {@link #covers} says which deliveries can go on. */
    LockedBooks(Tx tx, int tenant, List<Arrival> arrivals, boolean mayWait) {
        this.tx = tx;
        this.tenant = tenant;
        this.mayWait = mayWait;

        Set<Payment.Key> keys =
                arrivals.stream().map(Arrival::payment).filter(Objects::nonNull).collect(Collectors.toSet());
        busyPayments =
                lock(Locks.PAYMENTS, keys.stream().map(Payment.Key::toString).toList());
        read(keys);
        Set<String> names = arrivals.stream().flatMap(this::ordersNamedBy).collect(Collectors.toSet());
        busyOrders.addAll(lock(Locks.ORDERS, names));
        lockedAt = Instant.now();

        bills.putAll(Bill.find(tx, tenant, names));
        aliases = OrderStore.aliases(
                tx,
                tenant,
                names.stream().filter(name -> !bills.containsKey(name)).toList());
        busyOrders.addAll(lock(Locks.ORDERS, aliases.values()));
        bills.putAll(Bill.find(tx, tenant, aliases.values()));
        // An order that came while we waited for its lock has moved the payments that named its alias.
        if (!aliases.isEmpty()) {
            read(keys);
        }
        PaymentStore.linkedTo(
                        tx,
                        tenant,
                        bills.values().stream()
                                .filter(Bill::hadPayments)
                                .map(Bill::orderId)
                                .toList())
                .forEach(payment -> payments.put(payment.key(), payment));
    }

    Instant lockedAt() {
        return lockedAt;
    }

    /** Whether every lock that this delivery needs is held. */
    boolean covers(Arrival arrival) {
        Payment.Key key = arrival.payment();
        return key == null
                || (!busyPayments.contains(key.toString())
                        && ordersNamedBy(arrival)
                                .noneMatch(name -> busyOrders.contains(name) || busyOrders.contains(resolve(name))));
    }

    Optional<Payment> payment(Payment.Key key) {
        return Optional.ofNullable(payments.get(key));
    }

    void put(Payment payment) {
        payments.put(payment.key(), payment);
    }

    Collection<Payment> payments() {
        return payments.values();
    }

    @Nullable
    Bill billOf(Payment payment) {
        return payment.link() == null ? null : bills.get(payment.link().orderId());
    }

    String resolve(String orderName) {
        return aliases.getOrDefault(orderName, orderName);
    }

    private Stream<String> ordersNamedBy(Arrival arrival) {
        Payment stored = arrival.payment() == null ? null : payments.get(arrival.payment());
        return Stream.of(arrival.event.order(), stored == null ? null : stored.link())
                .filter(Objects::nonNull)
                .map(OrderLink::orderId);
    }

    private void read(Set<Payment.Key> keys) {
        PaymentStore.find(tx, tenant, keys).forEach(this::put);
    }

    private Set<String> lock(Locks locks, Collection<String> names) {
        if (mayWait) {
            locks.take(tx, tenant, names);
            return Set.of();
        }
        return locks.takeFree(tx, tenant, names);
    }
}
