package com.shiponce.core.payments;

import static java.util.Objects.requireNonNull;

import com.shiponce.core.cases.CaseBook;
import com.shiponce.core.common.Money;
import com.shiponce.core.counts.CountBook;
import com.shiponce.core.db.Columns;
import com.shiponce.core.db.Tx;
import com.shiponce.core.outbox.Event;
import com.shiponce.core.outbox.Outbox;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes what orders' payments add up to: the state on the order, the {@code order.paid} event and the cases. */
final class Balances {
    private Balances() {}

    private record Paid(String order, Money total, Money paid) {}

    /** Called under the orders' locks, with every payment that is linked to them. */
    static void restate(Tx tx, int tenant, Collection<Bill> bills, Collection<Payment> payments) {
        Map<String, List<Payment>> byOrder = payments.stream()
                .filter(payment -> payment.link() != null)
                .collect(Collectors.groupingBy(payment -> requireNonNull(payment.orderId())));
        List<Balance> balances = bills.stream()
                .map(bill -> new Balance(bill, byOrder.getOrDefault(bill.orderId(), List.of())))
                .filter(balance ->
                        balance.bill().hadPayments() || !balance.payments().isEmpty())
                .toList();
        if (balances.isEmpty()) {
            return;
        }
        tx.defer(
                """
                update orders o set has_payments = true, paid_minor = b.paid, payment_state = b.state, was_paid = was_paid or b.in_full
                from unnest(?, ?, ?, ?) b(id, paid, state, in_full), lateral (
                  select ctid from orders where tenant_id = ? and id = b.id limit 1) found
                where o.ctid = found.ctid
                """,
                Columns.of(balances)
                        .text(balance -> balance.bill().orderId())
                        .number(Balance::paid)
                        .text(balance -> balance.state().code())
                        .flag(Balance::wasPaidInFull),
                tenant);
        List<Balance> newlyPaid = balances.stream()
                .filter(balance -> !balance.bill().wasPaid() && balance.wasPaidInFull())
                .toList();
        Outbox.addAll(tx, tenant, newlyPaid.stream().map(Balances::paidEvent).toList());
        CountBook.settle(
                tx,
                tenant,
                newlyPaid.stream()
                        .map(Balance::bill)
                        .filter(Bill::hasItems)
                        .map(Bill::orderId)
                        .toList());
        CaseBook.replace(
                tx,
                tenant,
                bills.stream().filter(Bill::hadPayments).map(Bill::orderId).toList(),
                Balance.CASE_KINDS,
                balances.stream()
                        .flatMap(balance -> balance.findings().stream())
                        .toList(),
                "A refund, a further payment or a change to the order has settled it.");
    }

    private static Event paidEvent(Balance balance) {
        Bill bill = balance.bill();
        return new Event(
                Event.Type.ORDER_PAID,
                bill.orderId(),
                bill.orderId(),
                new Paid(bill.orderId(), bill.total(), bill.total().withMinor(balance.paid())));
    }
}
