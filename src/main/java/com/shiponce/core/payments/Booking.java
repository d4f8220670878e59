package com.shiponce.core.payments;

import com.shiponce.core.cases.CaseBook;
import com.shiponce.core.cases.CaseKind;
import com.shiponce.core.cases.Evidence;
import com.shiponce.core.cases.Finding;
import com.shiponce.core.cases.Subject;
import com.shiponce.core.common.Money;
import com.shiponce.core.db.Tx;
import com.shiponce.core.ledger.Ledger;
import com.shiponce.core.ledger.Movement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Books any number of one tenant's deliveries in one transaction: lock, read, decide in memory, write in sets. */
final class Booking {
    private final Tx tx;
    private final int tenant;
    private final LockedBooks books;
    private final Map<Payment.Key, Payment> changedPayments = new LinkedHashMap<>();
    private final Set<Payment.Key> wereWaiting = new HashSet<>();
    private final Set<Bill> changedBills = new LinkedHashSet<>();
    private final List<PaymentStore.Entry> entries = new ArrayList<>();

    private Booking(Tx tx, int tenant, LockedBooks books) {
        this.tx = tx;
        this.tenant = tenant;
        this.books = books;
    }

    /** Gives a verdict for each delivery, except those that would have had to wait for a lock and may not. */
    static List<Verdict> book(Tx tx, int tenant, List<Arrival> arrivals, boolean mayWait) {
        Instant askedAt = Instant.now();
        arrivals.forEach(arrival -> arrival.askForLocks(askedAt));
        LockedBooks books = new LockedBooks(tx, tenant, arrivals, mayWait);
        List<Arrival> ready = arrivals.stream().filter(books::covers).toList();
        return ready.isEmpty() ? List.of() : new Booking(tx, tenant, books).book(ready);
    }

    private List<Verdict> book(List<Arrival> arrivals) {
        Set<String> newEvents = DeliveryStore.keepEvents(tx, tenant, arrivals);
        Instant readAt = Instant.now();
        List<Verdict> verdicts = new ArrayList<>();
        for (Arrival arrival : arrivals) {
            verdicts.add(
                    newEvents.remove(arrival.eventKey())
                            ? apply(arrival)
                            : new Verdict(
                                    arrival,
                                    DeliveryOutcome.DUPLICATE,
                                    null,
                                    "This event had come before; nothing was booked"));
        }
        PaymentStore.save(tx, tenant, changedPayments.values(), this::waitsForOrder);
        PaymentStore.append(tx, tenant, entries);
        Balances.restate(tx, tenant, changedBills, books.payments());
        changedPayments.values().stream()
                .filter(payment -> wereWaiting.contains(payment.key()) && !waitsForOrder(payment))
                .forEach(payment -> WaitingPayments.settle(tx, tenant, payment));
        DeliveryStore.keep(tx, tenant, verdicts, books.lockedAt(), readAt);
        return verdicts;
    }

    private Verdict apply(Arrival arrival) {
        PaymentEvent event = arrival.event;
        Payment.Key key = arrival.payment();
        if (event.problem() != null) {
            return unreadable(arrival, event.problem());
        }
        if (key == null) {
            return new Verdict(arrival, DeliveryOutcome.NO_MONEY, null, "The event is not about a payment");
        }
        Payment before = books.payment(key).orElseGet(() -> Payment.unseen(key, arrival.receivedAt));
        if (before.currency() != null
                && event.currency() != null
                && !before.currency().equals(event.currency())) {
            return unreadable(
                    arrival,
                    "It is in %s, but payment %s is in %s.".formatted(event.currency(), key.id(), before.currency()));
        }

        Payment known = link(before, arrival).learning(event);
        List<Movement> movements = Ledger.toAppend(known.facts(), known.booked());
        Payment after = known.booking(movements);
        remember(before, after);
        movements.forEach(movement -> entries.add(new PaymentStore.Entry(after, movement, arrival.requestId)));
        return verdict(arrival, after, movements);
    }

    private Payment link(Payment payment, Arrival arrival) {
        OrderLink named = arrival.event.order();
        return named != null && named.outranks(payment.link())
                ? payment.linkedTo(new OrderLink(books.resolve(named.orderId()), named.source()), arrival.requestId)
                : payment;
    }

    private void remember(Payment before, Payment after) {
        if (!changedPayments.containsKey(after.key()) && waitsForOrder(before)) {
            wereWaiting.add(after.key());
        }
        books.put(after);
        changedPayments.put(after.key(), after);
        Stream.of(books.billOf(before), books.billOf(after))
                .filter(Objects::nonNull)
                .forEach(changedBills::add);
    }

    private Verdict verdict(Arrival arrival, Payment payment, List<Movement> movements) {
        if (movements.isEmpty()) {
            return new Verdict(
                    arrival,
                    DeliveryOutcome.NO_MONEY,
                    null,
                    payment.hasMoved() ? "What it proves is booked already" : "It proves no movement of money");
        }
        Money net = payment.money(
                movements.stream().mapToLong(Movement::signedMinor).sum());
        String rows = movements.stream()
                .map(movement -> movement.kind().code().replace('_', ' ') + " of " + payment.money(movement.minor()))
                .collect(Collectors.joining(", "));
        return books.billOf(payment) == null
                ? new Verdict(arrival, DeliveryOutcome.UNMATCHED, net, rows + "; waiting for its order")
                : new Verdict(arrival, DeliveryOutcome.BOOKED, net, rows);
    }

    private Verdict unreadable(Arrival arrival, String problem) {
        CaseBook.open(
                tx,
                tenant,
                new Finding(
                        CaseKind.UNREADABLE_EVENT,
                        arrival.eventKey(),
                        null,
                        null,
                        "Account %s sent a signed %s event that ShipOnce could not apply. It may be about money."
                                .formatted(arrival.account, arrival.event.type()),
                        List.of(new Evidence(arrival.receivedAt, problem, arrival.requestId)),
                        Subject.ofAccount(arrival.account),
                        null));
        return new Verdict(arrival, DeliveryOutcome.UNREADABLE, null, problem);
    }

    private boolean waitsForOrder(Payment payment) {
        return payment.booked().net() != 0 && books.billOf(payment) == null;
    }
}
