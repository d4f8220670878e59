package com.shiponce.core.ledger;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A payment's gross total of each kind of movement. No total is negative. */
public record Sums(Map<TransactionKind, Long> gross) {
    public static final Sums NONE = new Sums(Map.of());

    public long of(TransactionKind kind) {
        return gross.getOrDefault(kind, 0L);
    }

    /** A kind's total, less what was reversed. */
    public long standing(TransactionKind kind) {
        return of(kind) - of(kind.reversal());
    }

    public long captured() {
        return standing(TransactionKind.CAPTURE);
    }

    /** What was captured, less refunds and chargebacks. */
    public long net() {
        return captured() - standing(TransactionKind.REFUND) - standing(TransactionKind.CHARGEBACK);
    }

    public Sums plus(List<Movement> movements) {
        Map<TransactionKind, Long> total = new EnumMap<>(TransactionKind.class);
        total.putAll(gross);
        movements.forEach(movement -> total.merge(movement.kind(), movement.minor(), Long::sum));
        return new Sums(total);
    }
}
