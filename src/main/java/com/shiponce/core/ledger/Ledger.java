package com.shiponce.core.ledger;

import static com.shiponce.core.ledger.TransactionKind.CAPTURE;
import static com.shiponce.core.ledger.TransactionKind.CHARGEBACK;
import static com.shiponce.core.ledger.TransactionKind.REFUND;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The booking rule: append the difference between what all of a payment's facts prove and what is booked. */
public final class Ledger {
    private Ledger() {}

    public static List<Movement> toAppend(Set<Fact> facts, Sums booked) {
        List<Movement> movements = new ArrayList<>();
        Proven captures = captures(facts);
        bringInLine(CAPTURE, captures, booked, movements);
        // What looks like a refund of a payment that was never captured is a hold being let go.
        if (captures.standing() > 0 || booked.of(REFUND) > 0) {
            bringInLine(REFUND, Refunds.proven(facts, captures.standing()), booked, movements);
        }
        bringInLine(CHARGEBACK, chargebacks(facts), booked, movements);
        return movements;
    }

    private static Proven captures(Set<Fact> facts) {
        long exact = highest(facts, Fact.Kind.CAPTURED_SO_FAR);
        boolean held = facts.stream().anyMatch(fact -> fact.kind() == Fact.Kind.HELD);
        return new Proven(exact > 0 || held ? exact : highest(facts, Fact.Kind.CHECKOUT_PAID), 0);
    }

    /** A reversal also proves the chargeback that it reverses. */
    private static Proven chargebacks(Set<Fact> facts) {
        Map<String, Long> reversed = amountsById(facts, Fact.Kind.CHARGEBACK_REVERSED);
        long standing = amountsById(facts, Fact.Kind.CHARGEBACK).entrySet().stream()
                .mapToLong(dispute -> Math.max(0, dispute.getValue() - reversed.getOrDefault(dispute.getKey(), 0L)))
                .sum();
        return new Proven(
                standing, reversed.values().stream().mapToLong(Long::longValue).sum());
    }

    /** No row is ever taken back, so where less stands than is booked, the reversal grows instead. */
    private static void bringInLine(TransactionKind kind, Proven proven, Sums booked, List<Movement> movements) {
        long reversed =
                Math.max(Math.max(proven.reversed(), booked.of(kind.reversal())), booked.of(kind) - proven.standing());
        raise(kind, proven.standing() + reversed, booked, movements);
        raise(kind.reversal(), reversed, booked, movements);
    }

    private static void raise(TransactionKind kind, long total, Sums booked, List<Movement> movements) {
        if (total > booked.of(kind)) {
            movements.add(new Movement(kind, total - booked.of(kind), total));
        }
    }

    private static long highest(Set<Fact> facts, Fact.Kind kind) {
        return facts.stream()
                .filter(fact -> fact.kind() == kind)
                .mapToLong(Fact::minor)
                .max()
                .orElse(0);
    }

    private static Map<String, Long> amountsById(Set<Fact> facts, Fact.Kind kind) {
        return facts.stream()
                .filter(fact -> fact.kind() == kind)
                .collect(Collectors.toMap(Fact::id, Fact::minor, Math::max));
    }
}
