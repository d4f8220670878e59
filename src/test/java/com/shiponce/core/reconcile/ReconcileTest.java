package com.shiponce.core.reconcile;

import static com.shiponce.testing.TestShop.CARRIER;
import static com.shiponce.testing.TestShop.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.shiponce.core.Core;
import com.shiponce.core.carriers.RefundState;
import com.shiponce.core.cases.CaseKind;
import com.shiponce.core.cases.CaseView;
import com.shiponce.core.labels.LabelStatus;
import com.shiponce.core.labels.LabelView;
import com.shiponce.core.labels.Labels;
import com.shiponce.core.labels.ParcelKey;
import com.shiponce.core.labels.Placement;
import com.shiponce.sandbox.easypost.EasyPostSide;
import com.shiponce.sandbox.faults.Fault;
import com.shiponce.sandbox.faults.Operation;
import com.shiponce.sandbox.postage.Charge;
import com.shiponce.testing.TestShop;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ReconcileTest {
    @AutoClose
    private final TestShop shop = TestShop.open();

    private final EasyPostSide carrier = shop.sandbox.easyPost();
    private final ParcelKey parcel = shop.addOrder("1001");

    @Test
    void aBilledLabelThatAParcelLacksIsAdopted() {
        shop.buy(shop.addOrder("1000"));
        carrier.faults().next(Operation.BUY, Fault.DROP_AFTER);
        carrier.faults().always(Operation.LOOKUP, Fault.UNAVAILABLE);
        shop.services.labels().buy(Labels.Buy.of(parcel, CARRIER));
        shop.await(parcel, LabelStatus.NEEDS_RECONCILE);

        assertThat(shop.reconcile())
                .extracting(ReconcileRun::state, ReconcileRun::listed, ReconcileRun::matched, ReconcileRun::adopted)
                .containsExactly(ReconcileRun.State.COMPLETE, 2, 1, 1);

        assertThat(shop.label(parcel).trackingNumber())
                .isEqualTo(carrier.bill().chargesFor("1001").getFirst().trackingNumber());
        assertThat(shop.openCases()).isEmpty();
        assertThat(shop.services.overview().pulse().lastReconcileAt()).isNotNull();
    }

    @Test
    void aSurplusLabelOfOursThatWasNeverHandedOverIsVoided() {
        LabelView kept = shop.buy(parcel);
        Charge surplus = plantSecond(kept);

        assertThat(shop.reconcile().voided()).isEqualTo(1);

        eventually(() -> assertThat(carrier.bill().charges())
                .extracting(Charge::trackingNumber, Charge::refund)
                .containsExactly(
                        tuple(kept.trackingNumber(), RefundState.NONE),
                        tuple(surplus.trackingNumber(), RefundState.REQUESTED)));
        assertThat(shop.reconcile().matched()).isEqualTo(2);
        assertThat(shop.label(parcel).status()).isEqualTo(LabelStatus.PURCHASED);
        assertThat(shop.openCases()).isEmpty();
    }

    @Test
    void aSurplusLabelThatIsOnABoxIsLeftForAPerson() {
        LabelView kept = shop.buy(parcel);
        Charge surplus = carrier.bill().markScanned(plantSecond(kept).trackingNumber());

        assertThat(shop.reconcile().forAPerson()).isEqualTo(1);

        assertThat(carrier.requests(Operation.VOID)).isZero();
        assertThat(shop.openCases()).singleElement().satisfies(found -> {
            assertThat(found.kind()).isEqualTo(CaseKind.DUPLICATE_LABEL);
            assertThat(found.order()).isEqualTo("1001");
            assertThat(found.evidence().toString()).contains(kept.trackingNumber(), surplus.trackingNumber());
        });
    }

    @Test
    void aSurplusLabelThatTheCarrierWillNotVoidBecomesACase() {
        plantSecond(shop.buy(parcel));
        carrier.faults().always(Operation.VOID, Fault.REFUSED);

        shop.reconcile();

        eventually(() ->
                assertThat(shop.openCases()).extracting(CaseView::kind).containsExactly(CaseKind.DUPLICATE_LABEL));
    }

    @Test
    void aForeignLabelIsOneCaseAndIsVoidedOnlyByAPerson() {
        Charge foreign = carrier.plantForeignLabel();

        shop.reconcile();
        shop.reconcile();

        assertThat(carrier.requests(Operation.VOID)).isZero();
        assertThat(shop.openCases())
                .extracting(CaseView::kind, CaseView::order, CaseView::amount)
                .containsExactly(tuple(CaseKind.UNKNOWN_LABEL, null, foreign.amount()));

        shop.services
                .labels()
                .voidCharge(
                        shop.openCases().getFirst().subject().label(),
                        new Labels.VoidCharge("Bought by mistake", false));

        assertThat(carrier.bill().charges()).extracting(Charge::refund).containsExactly(RefundState.REQUESTED);
        assertThat(shop.openCases()).isEmpty();
    }

    @Test
    void aListThatBreaksOffConcludesNothing() {
        LabelView kept = shop.buy(parcel);
        IntStream.range(0, 110).forEach(_ -> carrier.plantForeignLabel());
        plantSecond(kept);
        carrier.faults().always(Operation.LIST, Fault.BREAKS_OFF);

        ReconcileRun run = shop.reconcile();

        assertThat(run.state()).isEqualTo(ReconcileRun.State.INCOMPLETE);
        assertThat(run.problem()).contains("500");
        assertThat(shop.count("label_charges")).isEqualTo(1);
        assertThat(shop.openCases()).isEmpty();
        assertThat(shop.services.overview().pulse().lastReconcileAt()).isNull();

        carrier.faults().clear();
        assertThat(shop.reconcile())
                .extracting(ReconcileRun::listed, ReconcileRun::voided, ReconcileRun::forAPerson)
                .containsExactly(112, 1, 110);
    }

    @Test
    void aPreviewChangesNothingAndSaysWhatTheRunThenDoesWithinItsCapOnVoids() {
        LabelView kept = shop.buy(parcel);
        IntStream.range(0, 3).forEach(_ -> plantSecond(kept));
        carrier.plantForeignLabel();

        List<Reconciles.Line> foreseen = linesOf(new Reconciles.Start(CARRIER, true, 2));
        assertThat(foreseen)
                .extracting(Reconciles.Line::outcome)
                .containsExactlyInAnyOrder(
                        Placement.VOIDING, Placement.VOIDING, Placement.FOR_A_PERSON, Placement.FOR_A_PERSON);
        assertThat(shop.count("label_charges")).isOne();
        assertThat(shop.services.overview().pulse().lastReconcileAt()).isNull();

        assertThat(linesOf(new Reconciles.Start(CARRIER, false, 2))).isEqualTo(foreseen);
        eventually(() -> assertThat(carrier.bill().charges())
                .filteredOn(charge -> charge.refund().meansVoided())
                .hasSize(2));
        assertThat(shop.openCases())
                .extracting(CaseView::kind)
                .containsExactlyInAnyOrder(CaseKind.DUPLICATE_LABEL, CaseKind.UNKNOWN_LABEL);
    }

    @Test
    void aSecondAccountWithTheSameKeyDoesNotMakeOurLabelsSurplus() {
        shop.buy(parcel);
        shop.services.accounts().save("twin", carrier.account(1000, 2000));

        long id = shop.services.reconciles().start(new Reconciles.Start("twin")).id();

        eventually(
                () -> assertThat(shop.services.reconciles().get(id).matched()).isEqualTo(1));
        assertThat(carrier.requests(Operation.VOID)).isZero();
    }

    @Test
    void theDailyJobReconcilesWithNobodyAsking() {
        carrier.plantForeignLabel();
        eventually(() -> assertThat(shop.count("scheduled_tasks where task_name = 'reconcile'"))
                .isOne());
        shop.sql("update scheduled_tasks set execution_time = now() - interval '1 hour'");

        try (Core _ = shop.startNode()) {
            eventually(() ->
                    assertThat(shop.openCases()).extracting(CaseView::kind).containsExactly(CaseKind.UNKNOWN_LABEL));
        }
    }

    private Charge plantSecond(LabelView first) {
        return carrier.plantLabel(first.attempts().getFirst().reference(), first.order());
    }

    private List<Reconciles.Line> linesOf(Reconciles.Start start) {
        long id = shop.services.reconciles().start(start).id();
        eventually(() -> assertThat(shop.services.reconciles().get(id).state()).isEqualTo(ReconcileRun.State.COMPLETE));
        return shop.services.reconciles().lines(id, null, null).items();
    }
}
