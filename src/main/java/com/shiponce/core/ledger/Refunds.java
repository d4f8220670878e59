package com.shiponce.core.ledger;

import com.shiponce.core.ledger.Fact.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Works out what was refunded from two overlapping kinds of evidence: refunds that are named, and running totals that
 * name none. Each is a lower bound, so the answer is the most that they prove together without counting one twice.
 */
final class Refunds {
    private static final long NEVER = Long.MAX_VALUE;

    private record Refund(long minor, long madeAt, long failedAt) {
        boolean failed() {
            return failedAt != NEVER;
        }

        /** Times are whole seconds, so within one second only the amounts can rule a refund out. */
        boolean mayBeIn(Fact total) {
            return minor <= total.minor() && madeAt <= total.at() && total.at() <= failedAt;
        }

        Refund merge(Refund other) {
            return new Refund(
                    Math.max(minor, other.minor), Math.min(madeAt, other.madeAt), Math.min(failedAt, other.failedAt));
        }
    }

    private Refunds() {}

    static Proven proven(Facts facts, long captured) {
        if (!facts.has(Kind.REFUND) && !facts.has(Kind.REFUNDED_SO_FAR)) {
            return Proven.NOTHING;
        }
        List<Refund> refunds = named(facts);
        long byName = sum(refunds, refund -> !refund.failed());
        long byTotal = facts.of(Kind.REFUNDED_SO_FAR).stream()
                .max(Comparator.comparingLong((Fact total) -> stillOut(total, refunds))
                        .thenComparingLong(Fact::at)
                        .thenComparingLong(Fact::minor))
                .map(total ->
                        stillOut(total, refunds) + sum(refunds, refund -> !refund.failed() && !refund.mayBeIn(total)))
                .orElse(0L);
        return new Proven(Math.min(captured, Math.max(byName, byTotal)), sum(refunds, Refund::failed));
    }

    /** A running total, less the refunds in it that have failed since. */
    private static long stillOut(Fact total, List<Refund> refunds) {
        return Math.max(0, total.minor() - sum(refunds, refund -> refund.failed() && refund.mayBeIn(total)));
    }

    private static List<Refund> named(Facts facts) {
        Map<String, Refund> byId = new TreeMap<>();
        facts.of(Kind.REFUND)
                .forEach(made -> byId.merge(made.id(), new Refund(made.minor(), made.at(), NEVER), Refund::merge));
        facts.of(Kind.REFUND_FAILED)
                .forEach(failure -> byId.computeIfPresent(
                        failure.id(), (_, refund) -> refund.merge(new Refund(0, NEVER, failure.at()))));
        List<Refund> refunds = new ArrayList<>(byId.values());
        long released = facts.total(Kind.RELEASED);
        refunds.stream()
                .filter(refund -> refund.minor() == released && !refund.failed())
                .min(Comparator.comparingLong(Refund::madeAt))
                .ifPresent(refunds::remove);
        return refunds;
    }

    private static long sum(List<Refund> refunds, Predicate<Refund> which) {
        return refunds.stream().filter(which).mapToLong(Refund::minor).sum();
    }
}
