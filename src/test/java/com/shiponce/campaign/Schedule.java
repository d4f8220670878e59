package com.shiponce.campaign;

import java.util.ArrayList;
import java.util.List;

/**
 * Which orders a campaign runs.
 *
 * @param only the number of the one order to run, or null for all
 */
record Schedule(long seed, int parcels, Integer only) {
    /** Whole orders, until they have at least so many parcels. */
    List<Plan> plans() {
        if (only != null) {
            return List.of(Plan.of(seed, only));
        }
        List<Plan> plans = new ArrayList<>();
        for (int sum = 0; sum < parcels; sum += plans.getLast().parcels()) {
            plans.add(Plan.of(seed, plans.size() + 1));
        }
        return plans;
    }
}
