package com.shiponce.core.labels;

import static com.shiponce.core.labels.LabelStatus.FAILED;
import static com.shiponce.core.labels.LabelStatus.NEEDS_RECONCILE;
import static com.shiponce.core.labels.LabelStatus.PURCHASED;
import static com.shiponce.testing.TestShop.CARRIER;
import static com.shiponce.testing.TestShop.CUSTOMER;
import static com.shiponce.testing.TestShop.eventually;
import static com.shiponce.testing.TestShop.order;
import static com.shiponce.testing.TestShop.usd;
import static com.shiponce.testing.TestShop.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.shiponce.core.Core;
import com.shiponce.core.carriers.Rate;
import com.shiponce.core.cases.CaseKind;
import com.shiponce.core.cases.CaseView;
import com.shiponce.core.orders.Fulfillment;
import com.shiponce.core.orders.LabelState;
import com.shiponce.core.orders.Orders;
import com.shiponce.core.orders.Parcel;
import com.shiponce.core.timeline.Step;
import com.shiponce.core.timeline.StepKind;
import com.shiponce.sandbox.easypost.EasyPostSide;
import com.shiponce.sandbox.faults.Fault;
import com.shiponce.sandbox.faults.Operation;
import com.shiponce.testing.Concurrently;
import com.shiponce.testing.TestShop;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BuyingTest {
    @AutoClose
    private final TestShop shop = TestShop.open();

    private final Labels labels = shop.services.labels();
    private final EasyPostSide carrier = shop.sandbox.easyPost();

    @Test
    void aLabelCostsTwoCallsAndOneChargeAndIsAnnouncedOnce() {
        ParcelKey parcel = shop.addOrder("1001");
        Rate quote = labels.quote(Labels.Buy.of(parcel, null));

        LabelView label = shop.buy(parcel);

        assertThat(carrier.bill().charges()).singleElement().satisfies(charge -> {
            assertThat(charge.trackingNumber()).isEqualTo(label.trackingNumber());
            assertThat(charge.reference())
                    .isEqualTo(label.attempts().getFirst().reference())
                    .matches("[A-Z0-9]{1,30}");
        });
        assertThat(label.cost()).isEqualTo(quote.price());
        assertThat(quote.service()).isEqualTo("GroundAdvantage");
        assertThat(carrier.requests(Operation.CREATE))
                .as("the quote and the purchase")
                .isEqualTo(2);
        assertThat(carrier.requests(Operation.BUY)).isEqualTo(1);
        assertThat(shop.detail("1001").labelState()).isEqualTo(LabelState.LABELED);
        assertThat(shop.outbox()).containsExactly("fulfillment.shipped");
        assertThat(shop.timeline("1001"))
                .extracting(Step::step)
                .containsSubsequence(
                        StepKind.QUEUED, StepKind.PREPARED, StepKind.SENT, StepKind.PURCHASED, StepKind.FILE_STORED);
    }

    @Test
    void manyBuysAtOnceOnTwoNodesChargeOnceAParcel() {
        List<ParcelKey> parcels =
                IntStream.range(0, 15).mapToObj(n -> shop.addOrder("o" + n)).toList();
        try (Core other = shop.startNode()) {
            List<Labels> nodes =
                    List.of(labels, other.servicesFor(other.owner("other")).labels());
            Concurrently.run(parcels.size() * 4, n -> nodes.get(n % 2).buy(Labels.Buy.of(parcels.get(n / 4), CARRIER)));
            parcels.forEach(parcel -> shop.await(parcel, PURCHASED));
        }
        assertThat(carrier.bill().charges()).hasSize(15);
        assertThat(carrier.requests(Operation.BUY)).isEqualTo(15);
    }

    @ParameterizedTest
    @EnumSource(names = {"DROP_AFTER", "ERROR_AFTER", "UNREADABLE"})
    void aReplyLostAfterTheChargeStillCostsOneLabel(Fault fault) {
        carrier.faults().next(Operation.BUY, fault);

        LabelView label = shop.buy(shop.addOrder("1001"));

        assertThat(carrier.bill().charges()).extracting("trackingNumber").containsExactly(label.trackingNumber());
        assertThat(carrier.requests(Operation.BUY)).isEqualTo(1);
        assertThat(shop.timeline("1001"))
                .extracting(Step::step)
                .containsSubsequence(StepKind.UNKNOWN, StepKind.FOUND, StepKind.ADOPTED);
    }

    @Test
    void anUnknownBuyIsSentAgainOnlyOnItsOwnShipmentAndAfterTwoLookups() {
        carrier.faults().next(Operation.BUY, Fault.UNAVAILABLE);

        shop.buy(shop.addOrder("1001"));

        assertThat(carrier.bill().charges()).hasSize(1);
        assertThat(carrier.requests(Operation.CREATE)).isEqualTo(1);
        assertThat(shop.timeline("1001"))
                .extracting(Step::step)
                .containsSubsequence(
                        StepKind.SENT,
                        StepKind.UNKNOWN,
                        StepKind.NOT_FOUND,
                        StepKind.NOT_FOUND,
                        StepKind.SENT,
                        StepKind.PURCHASED);
    }

    @Test
    void aLookupThatLagsLeadsToNoSecondCharge() {
        carrier.faults().next(Operation.BUY, Fault.DROP_AFTER);
        carrier.faults().next(3, Operation.LOOKUP, Fault.LAGGING);

        shop.buy(shop.addOrder("1001"));

        assertThat(carrier.bill().charges()).hasSize(1);
        assertThat(shop.openCases()).isEmpty();
    }

    @Test
    void aRefusedRepeatDoesNotProveThatTheFirstSendFailed() {
        carrier.faults().next(Operation.BUY, Fault.DROP_BEFORE);
        carrier.faults().next(Operation.BUY, Fault.REFUSED);
        ParcelKey parcel = shop.addOrder("1001");

        labels.buy(Labels.Buy.of(parcel, CARRIER));

        shop.await(parcel, NEEDS_RECONCILE);
        assertThat(carrier.requests(Operation.BUY)).isEqualTo(2);
    }

    @Test
    void anExpiredLeaseMeansUnknownAndTheLateReplyIsRecorded() {
        shop.services.accounts().save(CARRIER, carrier.account(1000, 60_000));
        carrier.faults().next(Operation.BUY, Fault.LATE_REPLY);
        carrier.faults().always(Operation.LOOKUP, Fault.UNAVAILABLE);
        ParcelKey parcel = shop.addOrder("1001");
        labels.buy(Labels.Buy.of(parcel, CARRIER));
        eventually(() -> assertThat(carrier.faults().held()).isEqualTo(1));

        shop.advance(Duration.ofMinutes(10));
        eventually(() ->
                assertThat(shop.label(parcel).attempts().getFirst().state()).isEqualTo(AttemptView.State.UNKNOWN));
        carrier.faults().release();

        shop.await(parcel, PURCHASED);
        assertThat(carrier.requests(Operation.BUY)).isEqualTo(1);
        assertThat(carrier.bill().charges()).hasSize(1);
    }

    @Test
    void aWorkerThatLostItsLeaseWhilePreparingDoesNotSend() {
        shop.services.accounts().save(CARRIER, carrier.account(1000, 60_000));
        carrier.faults().next(Operation.CREATE, Fault.LATE_REPLY);
        carrier.faults().next(Operation.BUY, Fault.LATE_REPLY);
        ParcelKey parcel = shop.addOrder("1001");
        labels.buy(Labels.Buy.of(parcel, CARRIER));
        eventually(() -> assertThat(carrier.faults().held()).isEqualTo(1));
        shop.sql("update paying_calls set claim = claim + 1");

        carrier.faults().release();

        eventually(
                () -> assertThat(shop.timeline("1001")).extracting(Step::step).contains(StepKind.PREPARED));
        assertThat(shop.label(parcel).attempts().getFirst().sends()).isZero();
    }

    @Test
    void aThrottledBuyIsQueuedAgainUnderTheSameAttemptAfterTheWaitThatWasAsked() {
        carrier.faults().next(Operation.BUY, Fault.THROTTLED);

        LabelView label = shop.buy(shop.addOrder("1001"));

        assertThat(label.attempt()).isEqualTo(1);
        assertThat(carrier.bill().charges()).hasSize(1);
        assertThat(carrier.requests(Operation.LOOKUP)).isZero();
        List<Step> steps = shop.timeline("1001").stream()
                .filter(step -> step.step() == StepKind.SENT)
                .toList();
        assertThat(Duration.between(steps.getFirst().at(), steps.getLast().at()))
                .isGreaterThanOrEqualTo(Duration.ofSeconds(1));
    }

    @Test
    void callsAreSpacedToTheAccountsLimit() {
        shop.services.accounts().save(CARRIER, carrier.account(10, 2000));
        carrier.faults().rateLimit(10);
        shop.save(order("1001", 5000, 12));

        Concurrently.run(12, n -> labels.buy(Labels.Buy.of(new ParcelKey("1001", "1", n + 1), CARRIER)));

        eventually(() -> assertThat(shop.detail("1001").labelState()).isEqualTo(LabelState.LABELED));
        assertThat(carrier.requests(Operation.CREATE) + carrier.requests(Operation.BUY))
                .as("none was answered 429")
                .isEqualTo(24);
    }

    @Test
    void readsAreRetriedWithinABudget() {
        ParcelKey parcel = shop.addOrder("1001");
        carrier.faults().next(2, Operation.CREATE, Fault.UNAVAILABLE);
        assertThat(labels.quote(Labels.Buy.of(parcel, CARRIER)).price().minor()).isPositive();
        assertThat(carrier.requests(Operation.CREATE)).isEqualTo(3);

        carrier.faults().always(Operation.CREATE, Fault.UNAVAILABLE);
        for (int n = 0; n < 6; n++) {
            assertThatThrownBy(() -> labels.quote(Labels.Buy.of(parcel, CARRIER)))
                    .hasMessageContaining("503");
        }

        assertThat(carrier.requests(Operation.CREATE))
                .as("six calls and the eight retries that were left")
                .isEqualTo(3 + 6 + 8);
    }

    @Test
    void aRevokedKeyPausesTheAccountAndFailsNothing() {
        carrier.faults().revokeKey(true);
        ParcelKey parcel = shop.addOrder("1001");
        labels.buy(Labels.Buy.of(parcel, CARRIER));
        eventually(
                () -> assertThat(shop.openCases()).extracting(CaseView::kind).containsExactly(CaseKind.ACCOUNT_PAUSED));
        assertThat(shop.label(parcel).status()).isEqualTo(LabelStatus.PENDING);

        carrier.faults().revokeKey(false);
        shop.services.accounts().resume(CARRIER);

        assertThat(shop.await(parcel, PURCHASED).attempt()).isEqualTo(1);
        assertThat(carrier.bill().charges()).hasSize(1);
        assertThat(shop.openCases()).isEmpty();
    }

    @Test
    void aPurchaseThatWaitsForItsCarrierCanBeWithdrawnByAVoidOrAHold() {
        carrier.faults().revokeKey(true);
        ParcelKey voided = shop.addOrder("voided");
        ParcelKey held = shop.addOrder("held");
        Stream.of(voided, held).forEach(parcel -> labels.buy(Labels.Buy.of(parcel, CARRIER)));
        eventually(() -> assertThat(shop.openCases()).hasSize(1));

        labels.voidLabel(new Labels.VoidLabel("voided", "1", 1, null, null));
        shop.services.orders().hold("held", new Orders.StandingChange(null, null));

        assertThat(labels.voidLabel(new Labels.VoidLabel("voided", "1", 1, null, null))
                        .note())
                .contains("withdrew");
        assertThat(shop.label(held).status()).isEqualTo(FAILED);
        assertThat(shop.services.overview().pulse().callsInFlight()).isZero();
    }

    @Test
    void aRefusalFailsTheAttemptAndOnlyNamingItBuysAgain() {
        shop.save(with(order("1001", 5000, 1), "shipTo", with(CUSTOMER, "postalCode", "00000")));
        ParcelKey parcel = new ParcelKey("1001", "1", 1);
        Labels.Buy buy = Labels.Buy.of(parcel, CARRIER);
        labels.buy(buy);
        assertThat(shop.await(parcel, FAILED).note()).contains("zip");
        shop.save(order("1001", 5000, 1));

        assertThat(labels.buy(buy).status()).isEqualTo(FAILED);
        labels.buy(with(buy, "replaces", 1));
        labels.buy(with(buy, "replaces", 1));

        LabelView label = shop.await(parcel, PURCHASED);
        assertThat(label.attempts())
                .extracting(AttemptView::reference)
                .hasSize(2)
                .doesNotHaveDuplicates();
        assertThatThrownBy(() -> labels.buy(with(buy, "replaces", 2))).hasMessageContaining("Attempt 2 is PURCHASED");
        assertThat(carrier.bill().charges()).hasSize(1);
    }

    @Test
    void anOrderChangedWhileItsBuyIsOnTheWayIsNotBought() {
        carrier.faults().next(Operation.CREATE, Fault.LATE_REPLY);
        ParcelKey parcel = shop.addOrder("1001");
        labels.buy(Labels.Buy.of(parcel, CARRIER));
        eventually(() -> assertThat(carrier.faults().held()).isEqualTo(1));

        shop.save(with(order("1001", 5000, 1), "shipTo", with(CUSTOMER, "street1", "9 New Street")));
        carrier.faults().release();

        assertThat(shop.await(parcel, FAILED).note()).contains("address changed");
        assertThat(carrier.requests(Operation.BUY)).isZero();
    }

    @Test
    void theServiceAndThePriceAreThoseThatWereAgreed() {
        shop.save(
                with(order("express", 5000, 1), "express", true),
                with(order("named", 5000, 1), "service", "priority"),
                with(order("absent", 5000, 1), "service", "Teleport"));
        ParcelKey capped = shop.addOrder("capped");
        ParcelKey absent = new ParcelKey("absent", "1", 1);

        labels.buy(with(Labels.Buy.of(capped, CARRIER), "maxPrice", usd(100)));
        labels.buy(Labels.Buy.of(absent, CARRIER));

        assertThat(serviceOf(shop.buy(new ParcelKey("express", "1", 1)))).isEqualTo("Express");
        assertThat(serviceOf(shop.buy(new ParcelKey("named", "1", 1)))).isEqualTo("Priority");
        assertThat(shop.await(absent, FAILED).note()).contains("does not offer Teleport", "GroundAdvantage");
        assertThat(shop.await(capped, FAILED).note()).contains("no more than 1.00 USD was allowed");
        assertThat(carrier.bill().charges()).hasSize(2);
    }

    @Test
    void whatCannotShipIsRefusedWithTheCause() {
        ParcelKey held = shop.addOrder("held");
        shop.services.orders().hold("held", new Orders.StandingChange(null, "fraud check"));
        shop.save(with(order("homeless", 100, 1), "shipTo", with(CUSTOMER, "city", null)));
        ParcelKey fine = shop.addOrder("fine");

        assertThatThrownBy(() -> labels.buy(Labels.Buy.of(held, CARRIER))).hasMessageContaining("on hold: fraud check");
        assertThatThrownBy(() -> labels.buy(Labels.Buy.of(new ParcelKey("homeless", "1", 1), CARRIER)))
                .hasMessageContaining("lacks city");
        assertThatThrownBy(() -> labels.buy(Labels.Buy.of(new ParcelKey("fine", "1", 2), CARRIER)))
                .hasMessageContaining("no parcel 2");
        assertThatThrownBy(() -> labels.buy(Labels.Buy.of(new ParcelKey("nobody", "1", 1), CARRIER)))
                .hasMessageContaining("no order nobody");
        assertThatThrownBy(() -> labels.buy(Labels.Buy.of(fine, TestShop.STRIPE)))
                .hasMessageContaining("not a carrier");
        assertThatThrownBy(() -> labels.buy(with(Labels.Buy.of(fine, CARRIER), "orderVersion", 7)))
                .hasMessageContaining("has changed");
        assertThat(shop.count("shipment_labels")).isZero();
    }

    @Test
    void eachFulfillmentShipsWhenAllItsOwnParcelsHaveLabels() {
        Parcel box = TestShop.BOX;
        shop.save(with(
                order("1001", 5000, 1),
                "fulfillments",
                List.of(new Fulfillment("a", List.of(box, box)), new Fulfillment("b", List.of(box)))));

        shop.buy(new ParcelKey("1001", "a", 1));
        assertThat(shop.outbox()).isEmpty();
        shop.buy(new ParcelKey("1001", "a", 2));
        assertThat(shop.outbox()).containsExactly("fulfillment.shipped");
        assertThat(shop.detail("1001").labelState()).isEqualTo(LabelState.PARTIALLY_LABELED);
        shop.buy(new ParcelKey("1001", "b", 1));

        assertThat(shop.outbox()).containsExactly("fulfillment.shipped", "fulfillment.shipped");
        assertThat(shop.detail("1001").labelState()).isEqualTo(LabelState.LABELED);
        assertThatThrownBy(() -> shop.save(order("1001", 5000, 1))).hasMessageContaining("cannot be removed");
    }

    @Test
    void parcelsWhoseNamesRunTogetherStayApart() {
        shop.save(
                with(order("a:b", 100, 1), "fulfillments", List.of(new Fulfillment("c", List.of(TestShop.BOX)))),
                with(order("a", 100, 1), "fulfillments", List.of(new Fulfillment("b:c", List.of(TestShop.BOX)))));

        shop.buy(new ParcelKey("a:b", "c", 1));
        shop.buy(new ParcelKey("a", "b:c", 1));

        assertThat(carrier.bill().charges()).extracting("reference").hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void aPictureThatCannotBeHadOpensACaseAndBuysNothing() {
        carrier.faults().always(Operation.DOWNLOAD, Fault.UNAVAILABLE);
        ParcelKey parcel = shop.addOrder("1001");
        labels.buy(Labels.Buy.of(parcel, CARRIER));
        shop.await(parcel, PURCHASED);
        shop.sql("update label_charges set file_tries = 7");

        eventually(() -> {
            shop.advance(Duration.ofMinutes(1));
            assertThat(shop.openCases()).extracting(CaseView::kind).containsExactly(CaseKind.LABEL_FILE_MISSING);
        });
        assertThat(shop.detail("1001").labelState()).isEqualTo(LabelState.PARTIALLY_LABELED);
        assertThat(shop.outbox()).doesNotContain("fulfillment.shipped");

        carrier.faults().clear();
        eventually(() -> {
            shop.advance(Duration.ofHours(1));
            assertThat(shop.detail("1001").labelState()).isEqualTo(LabelState.LABELED);
        });
        assertThat(shop.openCases()).isEmpty();
        assertThat(carrier.requests(Operation.BUY)).isEqualTo(1);
    }

    private static String serviceOf(LabelView label) {
        return label.attempts().getLast().charges().getFirst().service();
    }
}
