package com.shiponce.campaign;

import com.shiponce.demo.naive.NaiveBuyer;
import com.shiponce.sandbox.Sandbox;
import com.shiponce.sandbox.postage.Charge;
import com.shiponce.testing.TestShop;
import dev.failsafe.FailsafeException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;

/** The same schedule's faults and the same checker, for the naive buyer. It knows only EasyPost, and one parcel an order. */
final class NaiveCampaign {
    private static final int AT_ONCE = 64;

    private NaiveCampaign() {}

    static Findings run(Schedule schedule) {
        Tally tally = new Tally();
        List<Plan> plans = schedule.plans();
        try (var carriers = new Carriers(schedule.seed())) {
            Queue<Plan> left = new ConcurrentLinkedQueue<>(plans);
            Callers.race(
                    AT_ONCE,
                    _ -> Stream.generate(left::poll)
                            .takeWhile(Objects::nonNull)
                            .forEach(plan -> buy(plan, carriers.sandbox, tally)));
            carriers.calmDown();
            carriers.count(tally);
            return new Findings(
                    tally,
                    plans.stream()
                            .flatMap(plan -> check(plan.order(), carriers.billedFor(plan.order())).stream())
                            .toList());
        }
    }

    private static void buy(Plan plan, Sandbox sandbox, Tally tally) {
        var faults = new ArmedFaults(plan, sandbox.easyPost(), tally);
        try {
            NaiveBuyer.buy(sandbox.baseUrl(), plan.order(), TestShop.WAREHOUSE, plan.toOrder());
        } catch (FailsafeException _) {
            tally.add(Tally.Heading.FOUND, "parcels that it gave up on");
        }
        faults.liftAll();
        tally.add(Tally.Heading.WORK, "parcels");
    }

    /** It keeps no rows, so it is credited with one for the last label that it was charged for. */
    private static List<Violation> check(String order, List<Charge> billed) {
        Map<String, Recorded.LabelRow> rows = billed.isEmpty()
                ? Map.of()
                : Map.of(
                        billed.getLast().trackingNumber(),
                        new Recorded.LabelRow(order, false, false, false, true, false));
        return Checker.check(
                order,
                1,
                billed,
                List.of(),
                new Recorded(Map.of(order, new Recorded.Try(1, 1, false)), rows, Map.of(), 0));
    }
}
