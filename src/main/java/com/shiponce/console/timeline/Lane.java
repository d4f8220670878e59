package com.shiponce.console.timeline;

import com.shiponce.console.kit.Status;
import com.shiponce.console.kit.Tone;
import com.shiponce.core.common.Coded;
import com.shiponce.core.timeline.Step;
import com.shiponce.core.timeline.StepKind;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** One request's steps, in order. */
record Lane(List<Step> steps) {
    /** What a request was doing between two steps. Its code is a style class. */
    enum Doing implements Coded {
        WORKING,
        WAITING_FOR_LOCK,
        AT_PROVIDER
    }

    record Stretch(Doing doing, Instant from, Instant to) {}

    Step first() {
        return steps.getFirst();
    }

    Instant start() {
        return first().at();
    }

    Instant end() {
        return steps.getLast().at();
    }

    /** The step that says how it came out: the weightiest, and of equals the last. */
    Step outcome() {
        return steps.reversed().stream()
                .max(Comparator.comparingInt(Lane::weight))
                .orElseThrow();
    }

    private static int weight(Step step) {
        if (step.step() == StepKind.CASE_OPENED || step.step() == StepKind.CASE_CLOSED) {
            return 1; // A case follows from the outcome.
        }
        return step.step() == StepKind.NO_MONEY || Status.of(step.step()).tone() != Tone.NEUTRAL ? 2 : 0;
    }

    List<Stretch> stretches() {
        List<Stretch> stretches = new ArrayList<>();
        for (int i = 1; i < steps.size(); i++) {
            Step before = steps.get(i - 1);
            Doing doing = after(before.step());
            boolean goesOn = !stretches.isEmpty() && stretches.getLast().doing() == doing;
            Instant from = goesOn ? stretches.removeLast().from() : before.at();
            stretches.add(new Stretch(doing, from, steps.get(i).at()));
        }
        return stretches;
    }

    private static Doing after(StepKind step) {
        if (step == StepKind.LOCK_REQUESTED) {
            return Doing.WAITING_FOR_LOCK;
        }
        return step == StepKind.SENT || step == StepKind.LOOKUP_SENT ? Doing.AT_PROVIDER : Doing.WORKING;
    }
}
