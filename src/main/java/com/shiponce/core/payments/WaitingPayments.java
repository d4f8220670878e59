package com.shiponce.core.payments;

import static java.util.Objects.requireNonNull;

import com.shiponce.core.db.Database;
import com.shiponce.core.db.Tx;
import com.shiponce.core.orders.OrderListener;
import com.shiponce.core.timeline.StepKind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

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
        Set<String> withPayments = new LinkedHashSet<>();
        List<Payment> attached = new ArrayList<>();
        for (Payment payment : PaymentStore.linkedTo(tx, tenant, byName.keySet())) {
            OrderLink link = requireNonNull(payment.link());
            Change change = requireNonNull(byName.get(link.orderId()));
            withPayments.add(change.order().id());
            if (change.added() || !link.orderId().equals(change.order().id())) {
                attached.add(payment.linkedTo(
                        new OrderLink(change.order().id(), link.source()),
                        change.trace().requestId()));
                change.trace()
                        .step(
                                StepKind.ATTACHED,
                                "Payment %s had come first"
                                        .formatted(payment.key().id()));
            }
        }
        PaymentLinks.attach(tx, tenant, attached);
        PaymentLinks.restate(tx, tenant, withPayments);
    }

    /** Opens a case for each payment that has waited too long and has none yet. */
    public static void report(Database database) {
        record Overdue(int tenant, Payment.Key key) {}
        database.run(tx -> tx.query(
                        """
                        with overdue as materialized (
                          select tenant_id, account, id from payments
                          where waiting_since < now() - make_interval(secs => ?) and not reported
                          limit 1000 for update skip locked)
                        update payments p set reported = true from overdue o
                        where (p.tenant_id, p.account, p.id) = (o.tenant_id, o.account, o.id)
                        returning p.tenant_id, p.account, p.id
                        """,
                        row -> new Overdue(
                                row.integer("tenant_id"), new Payment.Key(row.text("account"), row.text("id"))),
                        PATIENCE)
                .forEach(overdue -> PaymentStore.find(tx, overdue.tenant(), List.of(overdue.key()))
                        .forEach(payment -> PaymentCases.openWaitedTooLong(tx, overdue.tenant(), payment))));
    }
}
