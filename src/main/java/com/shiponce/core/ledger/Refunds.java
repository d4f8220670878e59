package com.shiponce.core.ledger;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

    static Proven proven(Set<Fact> facts, long captured) {
        List<Refund> refunds = named(facts);
        long byName = sum(refunds, refund -> !refund.failed());
        long byTotal = facts.stream()
                .filter(fact -> fact.kind() == Fact.Kind.REFUNDED_SO_FAR)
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

    private static List<Refund> named(Set<Fact> facts) {
        Map<String, Refund> byId = new TreeMap<>();
        for (Fact fact : facts) {
            if (fact.kind() == Fact.Kind.REFUND) {
                byId.merge(fact.id(), new Refund(fact.minor(), fact.at(), NEVER), Refund::merge);
            } else if (fact.kind() == Fact.Kind.REFUND_FAILED) {
                byId.merge(fact.id(), new Refund(fact.minor(), fact.at(), fact.at()), Refund::merge);
            }
        }
        List<Refund> refunds = new ArrayList<>(byId.values());
        facts.stream()
                .filter(fact -> fact.kind() == Fact.Kind.RELEASED)
                .max(Comparator.comparingLong(Fact::minor))
                .flatMap(released -> refunds.stream()
                        .filter(refund -> refund.minor() == released.minor() && !refund.failed())
                        .min(Comparator.comparingLong(Refund::madeAt)))
                .ifPresent(refunds::remove);
        return refunds;
    }

    private static long sum(List<Refund> refunds, Predicate<Refund> which) {
        return refunds.stream().filter(which).mapToLong(Refund::minor).sum();
    }
}
