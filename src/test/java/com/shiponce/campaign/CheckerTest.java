package com.shiponce.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import com.shiponce.campaign.Violation.Promise;
import com.shiponce.core.carriers.RefundState;
import com.shiponce.sandbox.postage.Charge;
import com.shiponce.testing.TestShop;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A check that cannot fail proves nothing, so each promise is broken here on purpose. */
class CheckerTest {
    private final Map<String, Recorded.Try> attempts = new HashMap<>();
    private final Map<String, Recorded.LabelRow> rows = new HashMap<>();
    private final Map<String, List<Long>> ledger = new HashMap<>(Map.of("pi", List.of(900L, -300L)));
    private final List<Charge> billed = new ArrayList<>();
    private long kept = 600;

    @BeforeEach
    void buyTheLabelThatStands() {
        bill(2, RefundState.NONE, false);
        rows.put("T2", new Recorded.LabelRow("R2", false, false, false, true, false));
        assertThat(broken()).isEmpty();
    }

    @Test
    void anEarlierChargeNeedsAPersonsOverrideEvenIfItWasVoided() {
        bill(1, RefundState.REQUESTED, false);
        rows.put("T1", new Recorded.LabelRow("R1", true, true, false, false, false));
        assertThat(broken()).containsExactly(Promise.ONE_CHARGE);

        attempts.put("R1", new Recorded.Try(1, 1, true));
        assertThat(broken()).isEmpty();
    }

    @Test
    void aHandedOverLabelMayBeVoidedOnlyByAPerson() {
        bill(1, RefundState.REQUESTED, true);
        rows.put("T1", new Recorded.LabelRow("R1", false, true, false, true, false));
        assertThat(broken()).containsExactly(Promise.NO_VOID_UNASKED);

        rows.put("T1", new Recorded.LabelRow("R1", false, true, true, true, false));
        assertThat(broken()).isEmpty();
    }

    @Test
    void aSurplusChargeNeedsARowAndACaseAndMustNotPassForVoid() {
        bill(1, RefundState.NONE, true);
        assertThat(broken()).containsExactly(Promise.EVERY_CHARGE_KNOWN);
        rows.put("T1", new Recorded.LabelRow("R1", true, false, false, false, false));
        assertThat(broken()).containsExactly(Promise.EVERY_CHARGE_KNOWN);
        rows.put("T1", new Recorded.LabelRow("R1", true, true, false, false, true));
        assertThat(broken()).containsExactly(Promise.EVERY_CHARGE_KNOWN);

        rows.put("T1", new Recorded.LabelRow("R1", true, false, false, false, true));
        assertThat(broken()).isEmpty();
    }

    @Test
    void aParcelWhoseLabelNoCarrierBilledHasNotEnded() {
        billed.clear();
        assertThat(broken()).containsExactly(Promise.WORK_ENDS, Promise.EVERY_CHARGE_KNOWN);
    }

    @Test
    void moneyThatIsBookedTwiceOrNotAtAllOrRefundedTwiceIsFound() {
        for (List<Long> wrong : List.of(List.of(900L, 900L, -300L), List.of(900L), List.of(900L, -300L, -300L))) {
            ledger.put("pi", wrong);
            assertThat(broken()).containsExactly(Promise.BOOKED_ONCE);
        }
        kept = 300;
        ledger.put("pi", List.of(900L, -600L));
        assertThat(broken()).containsExactly(Promise.BOOKED_ONCE);
    }

    @Test
    void aForeignLabelMustBeInACaseAndStand() {
        bill(1, RefundState.REQUESTED, false);
        assertThat(Checker.checkForeign(billed.getLast(), null))
                .extracting(Violation::promise)
                .containsExactly(Promise.EVERY_CHARGE_KNOWN, Promise.NO_VOID_UNASKED);
    }

    private void bill(int attempt, RefundState refund, boolean overridden) {
        attempts.put("R" + attempt, new Recorded.Try(1, attempt, overridden));
        billed.add(new Charge(
                "H" + attempt,
                "R" + attempt,
                "1",
                "T" + attempt,
                "Ground",
                TestShop.usd(800),
                Instant.EPOCH,
                refund,
                false));
    }

    private List<Promise> broken() {
        return Checker.check(
                        "1",
                        1,
                        billed,
                        List.of(new Paid("pi", 900, 300, () -> kept)),
                        new Recorded(attempts, rows, ledger, kept))
                .stream()
                .map(Violation::promise)
                .toList();
    }
}
