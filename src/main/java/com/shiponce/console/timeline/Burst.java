package com.shiponce.console.timeline;

import com.shiponce.core.timeline.Step;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * Requests that ran at or near the same moment, and so share an axis. An order's requests are days apart while the
 * telling ones are 80 ms apart, and no single axis shows both.
 *
 * @param quietBefore how long nothing happened before it; zero for the first
 */
record Burst(Duration quietBefore, List<Lane> lanes) {
    private static final Duration MAX_QUIET = Duration.ofMillis(250);
    private static final int MAX_TICKS = 6;

    static List<Burst> of(List<Step> steps) {
        List<Lane> lanes = steps.stream()
                .collect(Collectors.groupingBy(Step::requestId, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(Lane::new)
                .sorted(Comparator.comparing(Lane::start))
                .toList();
        List<Burst> bursts = new ArrayList<>();
        for (Lane lane : lanes) {
            Duration quiet = bursts.isEmpty()
                    ? Duration.ZERO
                    : Duration.between(bursts.getLast().end(), lane.start());
            if (bursts.isEmpty() || quiet.compareTo(MAX_QUIET) > 0) {
                bursts.add(new Burst(quiet, new ArrayList<>()));
            }
            bursts.getLast().lanes().add(lane);
        }
        return bursts;
    }

    Instant start() {
        return lanes.getFirst().start();
    }

    Instant end() {
        return lanes.stream().map(Lane::end).max(Comparator.naturalOrder()).orElseThrow();
    }

    long millisTo(Instant at) {
        return at.toEpochMilli() - start().toEpochMilli();
    }

    /** The distance between the axis's marks: 1, 2 or 5 times a power of ten. */
    long tickMillis() {
        long length = millisTo(end());
        return LongStream.iterate(1, power -> power * 10)
                .flatMap(power -> LongStream.of(power, 2 * power, 5 * power))
                .filter(tick -> tick >= 5 && tick * MAX_TICKS >= length)
                .findFirst()
                .orElseThrow();
    }

    long axisMillis() {
        return Math.max(4, Math.ceilDiv(millisTo(end()), tickMillis())) * tickMillis();
    }
}
