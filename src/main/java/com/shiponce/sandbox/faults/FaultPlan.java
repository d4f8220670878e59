package com.shiponce.sandbox.faults;

import com.shiponce.core.common.Checks;
import java.util.List;

/**
 * Everything that is set to go wrong.
 *
 * @param rules the first that strikes decides a call
 * @param callsPerSecond calls beyond this, after a burst of one second's worth, get a 429; 0 for no limit
 * @param lookupLagMillis lookups and lists do not show a label until it is this old
 * @param seed where the rules' dice start
 */
public record FaultPlan(
        List<FaultRule> rules,
        boolean keyRevoked,
        boolean balanceEmpty,
        int latencyMillis,
        int callsPerSecond,
        int lookupLagMillis,
        long seed) {

    public static final FaultPlan NONE = new FaultPlan(List.of(), false, false, 0, 0, 0, 0);

    public FaultPlan {
        rules = Checks.list(rules, "rules", 10_000);
        Checks.range(latencyMillis, "latencyMillis", 0, 600_000);
        Checks.range(lookupLagMillis, "lookupLagMillis", 0, Integer.MAX_VALUE);
        Checks.range(callsPerSecond, "callsPerSecond", 0, 1_000_000);
    }
}
