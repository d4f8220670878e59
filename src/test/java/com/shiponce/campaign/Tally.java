package com.shiponce.campaign;

import java.io.PrintStream;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;

/** Counts of what really happened, as against what was planned. */
final class Tally {
    /** The parts of the final table. */
    enum Heading {
        WORK,
        INJECTED,
        PEOPLE,
        FOUND
    }

    private final Map<Heading, Map<String, Long>> counts = new EnumMap<>(Heading.class);

    Tally() {
        Stream.of(Heading.values()).forEach(heading -> counts.put(heading, new ConcurrentSkipListMap<>()));
    }

    void add(Heading heading, String what) {
        add(heading, what, 1);
    }

    void add(Heading heading, String what, long count) {
        counts.get(heading).merge(what, count, Long::sum);
    }

    long get(Heading heading, String what) {
        return counts.get(heading).getOrDefault(what, 0L);
    }

    void print(PrintStream out) {
        counts.forEach((heading, lines) -> {
            out.println(heading);
            lines.forEach((what, count) -> out.printf(Locale.ROOT, "  %-60s %,9d%n", what, count));
        });
    }
}
