package com.shiponce.core.payments;

import com.shiponce.core.cases.CaseKind;
import com.shiponce.core.cases.Finding;
import com.shiponce.core.cases.Subject;
import com.shiponce.core.common.Money;
import com.shiponce.core.db.Tx;
import com.shiponce.core.ledger.Sums;
import com.shiponce.core.orders.PaymentState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;

/** What an order's payments add up to, and what about them needs a person. Derived from the sums alone. */
public record Balance(Bill bill, List<Payment> payments) {
    static final Set<CaseKind> CASE_KINDS = Set.of(
            CaseKind.DUPLICATE_PAYMENT,
            CaseKind.OVERPAYMENT,
            CaseKind.SHORT_PAYMENT,
            CaseKind.WRONG_CURRENCY,
            CaseKind.PAID_BUT_CANCELLED);

    public Balance {
        payments = payments.stream()
                .filter(Payment::hasMoved)
                .sorted(Comparator.comparing(Payment::firstSeenAt))
                .toList();
    }

    public static Optional<Balance> read(Tx tx, int tenant, String orderId) {
        return Optional.ofNullable(Bill.find(tx, tenant, List.of(orderId)).get(orderId))
                .map(bill -> new Balance(bill, PaymentStore.linkedTo(tx, tenant, List.of(orderId))));
    }

    /** What the order holds beyond what it should. A cancelled one should hold nothing. */
    public long excess() {
        return paid() - (bill.cancelled() ? 0 : bill.total().minor());
    }

    /** Net of refunds and chargebacks. Money in another currency does not count. */
    public long paid() {
        return sum(Sums::net);
    }

    PaymentState state() {
        long paid = paid();
        long captured = sum(Sums::captured);
        if (captured == 0) {
            return PaymentState.UNPAID;
        }
        if (paid >= bill.total().minor()) {
            return paid == bill.total().minor() ? PaymentState.PAID : PaymentState.OVERPAID;
        }
        if (paid <= 0) {
            return PaymentState.REFUNDED;
        }
        return paid < captured ? PaymentState.PARTIALLY_REFUNDED : PaymentState.PARTIALLY_PAID;
    }

    /** Also true after a partial refund, which may well have arrived before the payment did. */
    boolean wasPaidInFull() {
        return !bill.cancelled() && paid() > 0 && given() >= bill.total().minor();
    }

    /** What the customer gave, before partial refunds. A payment that all went back is no part of it. */
    private long given() {
        return sum(sums -> sums.net() > 0 ? sums.captured() : 0);
    }

    public List<Finding> findings() {
        if (payments.size() == 1 && !bill.cancelled() && state() == PaymentState.PAID) {
            return List.of();
        }
        List<Finding> findings = new ArrayList<>();
        List<Payment> holding = payments.stream()
                .filter(payment -> counts(payment) && payment.booked().net() > 0)
                .toList();
        Money total = bill.total();
        Money paid = total.withMinor(paid());
        Money excess = total.withMinor(excess());
        long missing = total.minor() - given();
        if (bill.cancelled() && paid.minor() > 0) {
            findings.add(finding(
                    CaseKind.PAID_BUT_CANCELLED,
                    holding,
                    paid,
                    "The order is cancelled, and %s of the customer's money is booked for it.".formatted(paid)));
        } else if (excess.minor() > 0 && holding.size() > 1) {
            findings.add(finding(
                    CaseKind.DUPLICATE_PAYMENT,
                    holding,
                    excess,
                    "%d separate payments add up to %s for an order of %s. This is real money, not a repeated webhook."
                            .formatted(holding.size(), paid, total)));
        } else if (excess.minor() > 0) {
            findings.add(finding(
                    CaseKind.OVERPAYMENT,
                    holding,
                    excess,
                    "The customer paid %s for an order of %s.".formatted(paid, total)));
        } else if (missing > 0 && paid.minor() > 0) {
            findings.add(finding(
                    CaseKind.SHORT_PAYMENT,
                    List.of(),
                    total.withMinor(missing),
                    "The customer paid %s for an order of %s."
                            .formatted(total.withMinor(total.minor() - missing), total)));
        }
        for (Payment payment : payments) {
            if (!counts(payment) && payment.booked().net() > 0) {
                Money foreign = payment.money(payment.booked().net());
                findings.add(finding(
                        CaseKind.WRONG_CURRENCY,
                        List.of(payment),
                        foreign,
                        "The customer paid %s for an order of %s.".formatted(foreign, total)));
            }
        }
        return findings;
    }

    /** The payments at fault name the finding, so one more payment is a new case even if the last was closed. */
    private Finding finding(CaseKind kind, List<Payment> atFault, Money amount, String summary) {
        String about = bill.orderId()
                + atFault.stream()
                        .map(payment -> payment.key().toString())
                        .sorted()
                        .toList();
        return new Finding(
                kind,
                about,
                bill.orderId(),
                amount,
                summary,
                payments.stream().map(Payment::evidence).toList(),
                Subject.NONE,
                null);
    }

    public boolean counts(Payment payment) {
        return bill.total().currency().equals(payment.currency());
    }

    private long sum(ToLongFunction<Sums> figure) {
        long sum = 0;
        for (Payment payment : payments) {
            sum += counts(payment) ? figure.applyAsLong(payment.booked()) : 0;
        }
        return sum;
    }
}
