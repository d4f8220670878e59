package com.shiponce.campaign;

import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** How a campaign ended. */
record Findings(Tally tally, List<Violation> violations) {
    private static final int MOST_SHOWN = 20;

    void print(PrintStream out, long seed) {
        tally.print(out);
        out.println("VIOLATIONS");
        for (Violation.Promise promise : Violation.Promise.values()) {
            out.printf(
                    Locale.ROOT,
                    "  %-60s %,9d%n",
                    promise.broken,
                    violations.stream()
                            .filter(each -> each.promise() == promise)
                            .count());
        }
        violations.stream().limit(MOST_SHOWN).forEach(out::println);
        violations.stream()
                .map(Violation::order)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(order -> out.printf("To run one order alone: --seed %d --order %s%n", seed, order));
    }
}
