package com.shiponce.console.timeline;

import static com.shiponce.core.timeline.StepKind.BOOKED;
import static com.shiponce.core.timeline.StepKind.CASE_OPENED;
import static com.shiponce.core.timeline.StepKind.DUPLICATE;
import static com.shiponce.core.timeline.StepKind.LOCKED;
import static com.shiponce.core.timeline.StepKind.LOCK_REQUESTED;
import static com.shiponce.core.timeline.StepKind.RECEIVED;
import static com.shiponce.core.timeline.StepKind.SAVED;
import static com.shiponce.core.timeline.StepKind.VERIFIED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.shiponce.core.timeline.RequestKind;
import com.shiponce.core.timeline.Step;
import com.shiponce.core.timeline.StepKind;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class BurstTest {
    private static final long DAY = Duration.ofDays(1).toMillis();

    private final List<Burst> bursts = Burst.of(List.of(
            step("edit", 0, SAVED),
            step("first", DAY, RECEIVED),
            step("first", DAY + 1, VERIFIED),
            step("first", DAY + 2, LOCK_REQUESTED),
            step("second", DAY + 80, RECEIVED),
            step("first", DAY + 200, LOCKED),
            step("first", DAY + 204, BOOKED),
            step("first", DAY + 205, CASE_OPENED),
            step("second", DAY + 212, DUPLICATE)));

    private static Step step(String request, long millis, StepKind kind) {
        return new Step(
                Instant.ofEpochMilli(millis), request, kind, null, RequestKind.WEBHOOK, "event", "stripe", "1001");
    }

    @Test
    void overlappingRequestsShareAnAxisFromWhichTheIdleDayIsCut() {
        assertThat(bursts)
                .extracting(Burst::quietBefore, burst -> burst.lanes().size(), Burst::axisMillis)
                .containsExactly(tuple(Duration.ZERO, 1, 20L), tuple(Duration.ofDays(1), 2, 250L));
    }

    @Test
    void aLaneShowsItsWaitForTheLockAndWhoWon() {
        assertThat(bursts.getLast().lanes().getFirst().stretches())
                .extracting(
                        Lane.Stretch::doing,
                        stretch ->
                                Duration.between(stretch.from(), stretch.to()).toMillis())
                .containsExactly(
                        tuple(Lane.Doing.WORKING, 2L),
                        tuple(Lane.Doing.WAITING_FOR_LOCK, 198L),
                        tuple(Lane.Doing.WORKING, 5L));
        assertThat(bursts.getLast().lanes())
                .extracting(lane -> lane.outcome().step())
                .containsExactly(BOOKED, DUPLICATE);
    }
}
