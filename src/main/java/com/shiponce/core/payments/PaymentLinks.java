package com.shiponce.core.payments;

import com.shiponce.core.db.Tx;
import com.shiponce.core.ledger.Ledger;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Changes which order a payment is for, outside intake. */
public final class PaymentLinks {
    private PaymentLinks() {}

    /** Called under the locks of the payment, of the order that it leaves and of the order that it joins. */
    public static void attachByPerson(Tx tx, int tenant, Payment payment, String orderId, String requestId) {
        attach(tx, tenant, List.of(payment.linkedTo(new OrderLink(orderId, OrderLink.Source.PERSON), requestId)));
        restate(
                tx,
                tenant,
                Stream.of(payment.orderId(), orderId)
                        .filter(Objects::nonNull)
                        .distinct()
                        .toList());
    }

    static void attach(Tx tx, int tenant, List<Payment> linked) {
        Predicate<Payment> waitsForCapture = payment -> Ledger.awaitingCapture(payment.facts()) > 0;
        PaymentStore.save(tx, tenant, linked, waitsForCapture);
        linked.forEach(payment -> PaymentCases.update(tx, tenant, payment, true, waitsForCapture.test(payment)));
    }

    static void restate(Tx tx, int tenant, Collection<String> orderIds) {
        Balances.restate(
                tx, tenant, Bill.find(tx, tenant, orderIds).values(), PaymentStore.linkedTo(tx, tenant, orderIds));
    }
}
