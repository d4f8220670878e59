package com.shiponce.demo;

import com.shiponce.core.common.Money;
import java.util.List;

/**
 * What one failure cost the naive code and ShipOnce, as read from their ledgers or from the carrier's bill.
 *
 * @param story what happened, a sentence a line
 * @param unit what the amounts are, in the singular
 */
record Comparison(String order, List<String> story, String unit, List<Money> naive, List<Money> shipOnce) {

    boolean wasOnce() {
        return shipOnce.size() == 1;
    }

    String naiveCost() {
        return cost(naive, unit);
    }

    String shipOnceCost() {
        return cost(shipOnce, unit);
    }

    static String cost(List<Money> amounts, String unit) {
        String count = amounts.size() + " " + unit + (amounts.size() == 1 ? "" : "s");
        return amounts.stream()
                .reduce((sum, amount) -> sum.withMinor(sum.minor() + amount.minor()))
                .map(sum -> count + ", " + sum)
                .orElse(count);
    }
}
