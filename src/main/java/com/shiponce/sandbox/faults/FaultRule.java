package com.shiponce.sandbox.faults;

import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * When a fault strikes.
 *
 * @param order only calls about this order; null for any
 * @param times how often it strikes before it is spent; null for no end
 * @param probability its chance at each call; null for every call
 */
public record FaultRule(
        Operation operation,
        Fault fault,
        @Nullable String order,
        @Nullable Integer times,
        @Nullable Double probability) {

    public FaultRule {
        Checks.required(operation, "operation");
        Checks.required(fault, "fault");
        Checks.range(times, "times", 1, Integer.MAX_VALUE);
        if (probability != null && !(probability >= 0 && probability <= 1)) {
            throw Refusal.invalid("probability must be from 0 to 1.");
        }
        if (fault == Fault.LAGGING && operation != Operation.LOOKUP && operation != Operation.LIST) {
            throw Refusal.invalid("Only a lookup or a list can lag.");
        }
        if (fault == Fault.BREAKS_OFF && operation != Operation.LIST) {
            throw Refusal.invalid("Only a list can break off.");
        }
        if (fault == Fault.PIECE_MISSING && operation != Operation.BUY) {
            throw Refusal.invalid("Only a buy can miss a piece.");
        }
    }
}
