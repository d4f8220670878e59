package com.shiponce.core.labels;

import static com.shiponce.core.labels.LabelStatus.PURCHASED;
import static com.shiponce.core.labels.LabelStatus.VOIDED;
import static com.shiponce.testing.TestShop.CARRIER;
import static com.shiponce.testing.TestShop.CUSTOMER;
import static com.shiponce.testing.TestShop.order;
import static com.shiponce.testing.TestShop.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.shiponce.core.carriers.RefundState;
import com.shiponce.core.cases.CaseKind;
import com.shiponce.core.cases.CaseView;
import com.shiponce.core.orders.LabelState;
import com.shiponce.core.orders.Orders;
import com.shiponce.sandbox.easypost.EasyPostSide;
import com.shiponce.sandbox.faults.Fault;
import com.shiponce.sandbox.faults.Operation;
import com.shiponce.testing.Concurrently;
import com.shiponce.testing.TestShop;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class VoidingTest {
    @AutoClose
    private final TestShop shop = TestShop.open();

    private final Labels labels = shop.services.labels();
    private final EasyPostSide carrier = shop.sandbox.easyPost();
    private final ParcelKey parcel = shop.addOrder("1001");
    private final String tracking = shop.buy(parcel).trackingNumber();
    private final Labels.VoidLabel voidIt = new Labels.VoidLabel("1001", "1", 1, null, null);

    @Test
    void manyVoidsAtOnceAskTheCarrierOnce() {
        Concurrently.run(6, _ -> labels.voidLabel(voidIt));

        assertThat(labels.voidLabel(voidIt).status()).isEqualTo(VOIDED);
        assertThat(carrier.requests(Operation.VOID)).isEqualTo(1);
        assertThat(refundsOnTheBill()).containsExactly(RefundState.REQUESTED);
        assertThat(shop.detail("1001").labelState()).isEqualTo(LabelState.VOIDED);
        assertThat(shop.outbox()).containsOnlyOnce("label.voided");
    }

    @Test
    void aVoidWhoseReplyIsLostBlocksTheLabelAndEndsVoided() {
        carrier.faults().next(Operation.VOID, Fault.DROP_AFTER);
        carrier.faults().always(Operation.LOOKUP, Fault.UNAVAILABLE);

        assertThat(labels.voidLabel(voidIt).stopReason()).contains("being voided");
        assertThatThrownBy(() -> labels.handOver(parcel)).hasMessageContaining("being voided");
        shop.hurryUntil(
                () -> assertThat(shop.openCases()).extracting(CaseView::kind).containsExactly(CaseKind.VOID_UNKNOWN));

        carrier.faults().clear();
        assertThat(labels.lookUp(parcel).status()).isEqualTo(VOIDED);
        assertThat(shop.openCases()).isEmpty();
    }

    @Test
    void aLabelThatWasVoidedOnTheCarriersSiteVoidsWithoutAnError() {
        carrier.bill().requestRefund(carrier.bill().charges().getFirst().handle());

        assertThat(labels.voidLabel(voidIt).status()).isEqualTo(VOIDED);
    }

    @Test
    void aRefusedVoidLeavesTheLabelUsableWithTheReason() {
        carrier.faults().next(Operation.VOID, Fault.REFUSED);

        LabelView label = labels.voidLabel(voidIt);

        assertThat(label.status()).isEqualTo(PURCHASED);
        assertThat(label.note()).startsWith("The carrier refused the void");
        assertThat(labels.handOver(parcel).bytes()).isNotEmpty();
        assertThat(refundsOnTheBill()).containsExactly(RefundState.NONE);
    }

    @Test
    void aLateRepeatOfAVoidCannotHitTheReplacement() {
        labels.voidLabel(voidIt);
        labels.buy(with(Labels.Buy.of(parcel, CARRIER), "replaces", 1));
        shop.buy(parcel);

        assertThatThrownBy(() -> labels.voidLabel(voidIt)).hasMessageContaining("Name the attempt");
        assertThat(labels.voidLabel(with(voidIt, "attempt", 1)).status()).isEqualTo(PURCHASED);

        assertThat(refundsOnTheBill()).containsExactly(RefundState.REQUESTED, RefundState.NONE);
        assertThat(shop.outbox())
                .containsExactly("fulfillment.shipped", "label.voided", "fulfillment.tracking_changed");
        assertThat(shop.services
                        .orders()
                        .list(null, tracking.substring(8), null, null)
                        .items())
                .as("found by its old number")
                .hasSize(1);
    }

    @Test
    void aLabelThatWasHandedOverTakesAReasonToVoid() {
        labels.handOver(parcel);

        assertThatThrownBy(() -> labels.voidLabel(voidIt)).hasMessageContaining("handed over to tester");
        assertThat(labels.voidLabel(with(voidIt, "reason", "Box was damaged")).status())
                .isEqualTo(VOIDED);
        assertThatThrownBy(() -> labels.handOver(parcel)).hasMessageContaining("VOIDED");
    }

    @Test
    void aLabelIsNotHandedOverOnceItsOrderNoLongerMatches() {
        shop.save(with(order("1001", 5000, 1), "shipTo", with(CUSTOMER, "phone", "5555550199")));
        assertThat(labels.handOver(parcel).mediaType()).isEqualTo("image/png");

        shop.save(with(order("1001", 5000, 1), "shipTo", with(CUSTOMER, "city", "Salem")));
        assertThatThrownBy(() -> labels.handOver(parcel)).hasMessageContaining("address changed");

        shop.save(order("1001", 5000, 1));
        shop.services.orders().cancel("1001", new Orders.StandingChange(null, null));
        assertThatThrownBy(() -> labels.handOver(parcel)).hasMessageContaining("cancelled");
        assertThat(shop.count("label_handovers")).isEqualTo(1);
    }

    @Test
    void aRefundRejectedLaterOpensACaseAndRevivesNothing() {
        labels.voidLabel(voidIt);
        carrier.bill().rejectRefund(tracking);

        shop.reconcile();
        shop.reconcile();

        assertThat(shop.openCases()).extracting(CaseView::kind).containsExactly(CaseKind.REFUND_REJECTED);
        assertThat(shop.label(parcel).status()).isEqualTo(VOIDED);

        carrier.bill().requestRefund(carrier.bill().charges().getFirst().handle());
        carrier.bill().creditRefund(tracking);
        assertThat(labels.lookUp(parcel)
                        .attempts()
                        .getFirst()
                        .charges()
                        .getFirst()
                        .refund())
                .isEqualTo(RefundState.CREDITED);
        assertThat(shop.openCases()).isEmpty();
    }

    @Test
    void aVoidedLabelThatIsScannedOpensACase() {
        labels.voidLabel(voidIt);
        carrier.bill().markScanned(tracking);

        shop.reconcile();

        assertThat(shop.openCases()).extracting(CaseView::kind).containsExactly(CaseKind.USED_AFTER_VOID);
    }

    private List<RefundState> refundsOnTheBill() {
        return carrier.bill().charges().stream().map(charge -> charge.refund()).toList();
    }
}
