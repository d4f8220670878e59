package com.shiponce.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import org.junit.jupiter.api.Test;

/** A short slice of the fault campaign. */
class CampaignTest {
    private static final Schedule SLICE = new Schedule(1, 300, null);

    @Test
    void threeHundredParcelsThroughFaultsAKillAndCutConnectionsBreakNoPromise() throws Exception {
        Findings findings = Campaign.run(SLICE, System.out);

        assertThat(findings.violations()).isEmpty();
        Tally tally = findings.tally();
        assertThat(tally.get(Tally.Heading.WORK, "parcels")).isGreaterThanOrEqualTo(300);
        assertThat(tally.get(Tally.Heading.INJECTED, "nodes killed")).isOne();
        assertThat(tally.get(Tally.Heading.INJECTED, "database connections cut"))
                .isPositive();
        assertThat(tally.get(Tally.Heading.INJECTED, "carrier faults on a buy")).isPositive();
        assertThat(Plan.CARRIERS).allMatch(carrier -> tally.get(Tally.Heading.WORK, "labels billed by " + carrier) > 0);
    }

    @Test
    void theNaiveBuyerIsChargedTwiceAndItsFailureReplaysFromTheSeedAndTheOrder() {
        Violation twice = NaiveCampaign.run(SLICE).violations().getFirst();
        assertThat(twice.promise()).isEqualTo(Violation.Promise.ONE_CHARGE);

        assertThat(NaiveCampaign.run(new Schedule(SLICE.seed(), 1, Integer.valueOf(twice.order())))
                        .violations())
                .extracting(Violation::promise, Violation::order)
                .contains(tuple(Violation.Promise.ONE_CHARGE, twice.order()));
    }
}
