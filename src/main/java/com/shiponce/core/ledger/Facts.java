package com.shiponce.core.ledger;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Everything that a payment's events have said. */
public record Facts(Set<Fact> all) {
    public static final Facts NONE = new Facts(Set.of());

    public Facts with(Collection<Fact> more) {
        Set<Fact> together = new LinkedHashSet<>(all);
        together.addAll(more);
        return new Facts(together);
    }

    public boolean has(Fact.Kind kind) {
        return !of(kind).isEmpty();
    }

    public boolean has(Fact.Kind kind, String id) {
        return amountsById(kind).containsKey(id);
    }

    List<Fact> of(Fact.Kind kind) {
        List<Fact> found = new ArrayList<>();
        for (Fact fact : all) {
            if (fact.kind() == kind) {
                found.add(fact);
            }
        }
        return found;
    }

    /** Several events may speak of one movement. The highest amount that any gives it counts. */
    Map<String, Long> amountsById(Fact.Kind kind) {
        Map<String, Long> amounts = new HashMap<>();
        of(kind).forEach(fact -> amounts.merge(fact.id(), fact.minor(), Math::max));
        return amounts;
    }

    /** The sum of a kind's movements. For a kind that names none, that is its highest amount. */
    long total(Fact.Kind kind) {
        long total = 0;
        for (long minor : amountsById(kind).values()) {
            total += minor;
        }
        return total;
    }

    /** How much of the movements of one kind is undone by reversals that bear the same id. */
    long undone(Fact.Kind kind, Fact.Kind reversal) {
        long undone = 0;
        for (Map.Entry<String, Long> back : amountsById(reversal).entrySet()) {
            undone += Math.min(back.getValue(), amountsById(kind).getOrDefault(back.getKey(), 0L));
        }
        return undone;
    }
}
