package com.shiponce.core.payments;

import static java.util.Objects.requireNonNull;

import com.shiponce.core.cases.CaseBook;
import com.shiponce.core.cases.CaseKind;
import com.shiponce.core.cases.Finding;
import com.shiponce.core.cases.Subject;
import com.shiponce.core.common.Money;
import com.shiponce.core.db.Database;
import com.shiponce.core.db.Tx;
import com.shiponce.core.orders.OrderListener;
import com.shiponce.core.timeline.StepKind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Payments that came before their order: they attach when it comes, and become a case if it does not. */
public final class WaitingPayments implements OrderListener {
    /** A payment often beats its order by seconds. That is no reason to call a person. */
    private static final Duration PATIENCE = Duration.ofMinutes(15);

    @Override
    public void changed(Tx tx, int tenant, List<Change> changes) {
        Map<String, Change> byName = new HashMap<>();
        for (Change change : changes) {
            byName.put(change.order().id(), change);
            change.order().aliases().forEach(alias -> byName.put(alias, change));
        }
        List<Payment> linked = new ArrayList<>();
        List<Payment> attached = new ArrayList<>();
        for (Payment found : PaymentStore.linkedTo(tx, tenant, byName.keySet())) {
            OrderLink link = requireNonNull(found.link());
            Change change = requireNonNull(byName.get(link.orderId()));
            Payment payment = found;
            if (change.added() || !link.orderId().equals(change.order().id())) {
                payment = found.linkedTo(
                        new OrderLink(change.order().id(), link.source()),
                        change.trace().requestId());
                attached.add(payment);
                change.trace()
                        .step(
                                StepKind.ATTACHED,
                                "Payment %s had come first"
                                        .formatted(payment.key().id()));
            }
            linked.add(payment);
        }
        PaymentStore.save(tx, tenant, attached, _ -> false);
        attached.forEach(payment -> settle(tx, tenant, payment));
        Set<String> orderIds = linked.stream()
                .map(payment -> requireNonNull(payment.orderId()))
                .collect(Collectors.toSet());
        Balances.restate(tx, tenant, Bill.find(tx, tenant, orderIds).values(), linked);
    }

    /** Opens a case for each payment that has waited too long and has none yet. */
    public static void report(Database database) {
        record Overdue(int tenant, Payment.Key key) {}
        database.run(tx -> tx.query(
                        """
                        update payments set reported = true where ctid = any(array(
                          select ctid from payments where waiting_since < now() - make_interval(secs => ?) and not reported
                          limit 1000 for update skip locked))
                        returning tenant_id, account, id
                        """,
                        row -> new Overdue(
                                row.integer("tenant_id"), new Payment.Key(row.text("account"), row.text("id"))),
                        PATIENCE)
                .forEach(overdue -> PaymentStore.find(tx, overdue.tenant(), List.of(overdue.key()))
                        .forEach(payment -> CaseBook.open(tx, overdue.tenant(), finding(payment)))));
    }

    static void settle(Tx tx, int tenant, Payment payment) {
        CaseBook.close(
                tx,
                tenant,
                CaseKind.UNMATCHED_PAYMENT,
                payment.key().toString(),
                payment.booked().net() == 0
                        ? "The payment's money went back."
                        : "Attached to order %s.".formatted(payment.orderId()));
    }

    private static Finding finding(Payment payment) {
        Money amount = payment.money(payment.booked().net());
        String names = payment.orderId() == null
                ? "names no order"
                : "names order %s, which ShipOnce does not have".formatted(payment.orderId());
        return new Finding(
                CaseKind.UNMATCHED_PAYMENT,
                payment.key().toString(),
                null,
                amount,
                "A payment of %s is booked, but it %s.".formatted(amount, names),
                List.of(payment.evidence()),
                Subject.ofAccount(payment.key().account()),
                null);
    }
}
