package com.shiponce.campaign;

import com.shiponce.sandbox.carrier.CarrierSide;
import com.shiponce.sandbox.faults.Fault;
import com.shiponce.sandbox.faults.FaultRule;
import com.shiponce.sandbox.faults.Faults;
import com.shiponce.sandbox.faults.Operation;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One order's faults, while they are set at its carrier. */
final class ArmedFaults {
    private final Faults faults;
    private final Tally tally;
    private final List<FaultRule> armed;

    ArmedFaults(Plan plan, CarrierSide carrier, Tally tally) {
        this.faults = carrier.faults();
        this.tally = tally;
        this.armed = new ArrayList<>(plan.faults());
        armed.forEach(faults::add);
    }

    void liftAll() {
        Stream.of(Operation.values()).forEach(this::lift);
    }

    /** Takes back what is left of them, and counts only the strikes that were spent. */
    void lift(Operation operation) {
        List<FaultRule> lifted =
                armed.stream().filter(rule -> rule.operation() == operation).toList();
        if (lifted.isEmpty()) {
            return;
        }
        armed.removeAll(lifted);
        Map<Fault, Integer> strikes = new EnumMap<>(Fault.class);
        lifted.forEach(rule -> strikes.merge(rule.fault(), rule.times(), Integer::sum));
        faults.remove(left -> {
            boolean ours =
                    left.operation() == operation && lifted.getFirst().order().equals(left.order());
            if (ours) {
                strikes.merge(left.fault(), -left.times(), Integer::sum);
            }
            return ours;
        });
        strikes.values().removeIf(count -> count == 0);
        strikes.forEach((fault, count) -> {
            tally.add(Tally.Heading.INJECTED, "carrier faults of the kind " + fault.code(), count);
            tally.add(Tally.Heading.INJECTED, "carrier faults on a " + operation.code(), count);
        });
    }
}
