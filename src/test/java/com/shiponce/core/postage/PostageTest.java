package com.shiponce.core.postage;

import static com.shiponce.testing.TestShop.CARRIER;
import static com.shiponce.testing.TestShop.CUSTOMER;
import static com.shiponce.testing.TestShop.eventually;
import static com.shiponce.testing.TestShop.order;
import static com.shiponce.testing.TestShop.usd;
import static com.shiponce.testing.TestShop.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.shiponce.core.carriers.RefundState;
import com.shiponce.core.carriers.Tracking;
import com.shiponce.core.cases.CaseKind;
import com.shiponce.core.cases.CaseView;
import com.shiponce.core.common.Money;
import com.shiponce.core.labels.ChargeView;
import com.shiponce.core.labels.LabelView;
import com.shiponce.core.labels.Labels;
import com.shiponce.core.labels.ParcelKey;
import com.shiponce.core.orders.Orders;
import com.shiponce.core.payments.WebhookRequest;
import com.shiponce.core.reconcile.Reconciles;
import com.shiponce.sandbox.easypost.EasyPostSide;
import com.shiponce.sandbox.faults.Fault;
import com.shiponce.sandbox.faults.Operation;
import com.shiponce.sandbox.stripe.StripePayment;
import com.shiponce.testing.Concurrently;
import com.shiponce.testing.TestShop;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class PostageTest {
    @AutoClose
    private final TestShop shop = TestShop.open();

    private final Postage postage = shop.services.postage();
    private final Labels labels = shop.services.labels();
    private final EasyPostSide carrier = shop.sandbox.easyPost();

    @Test
    void labelsThatMustNotBeUsedOrWereNeverScannedAreListedWithTheReason() {
        Stream.of("fresh", "cancelled", "refunded", "moved", "lost", "idle", "shipped", "expired")
                .forEach(id -> shop.buy(shop.addOrder(id)));
        shop.services.orders().cancel("cancelled", new Orders.StandingChange(null, null));
        StripePayment payment = shop.sandbox.stripe().pay("refunded", usd(5000));
        shop.sandbox.stripe().refund(payment, 5000).forEach(shop::deliver);
        shop.save(with(order("moved", 5000, 1), "shipTo", with(CUSTOMER, "city", "Salem")));
        labels.reship(new Labels.Settle("lost", "1", 1, 1, "Never arrived", null));
        shop.sql(
                "update label_charges set bought_at = now() - interval '4 days' where order_id in ('idle', 'shipped', 'expired')");
        shop.sql(
                "update label_charges set scanned = true where order_id = 'shipped'; update label_charges set void_by = now() where order_id = 'expired'");

        assertThat(postage.unused(null, null).items())
                .extracting(listed -> listed.order() + ": " + listed.note())
                .containsExactly(
                        "cancelled: The order is cancelled.",
                        "refunded: The order's money was all refunded or charged back.",
                        "moved: The order's address changed after this label was asked for.",
                        "lost: Its parcel was reshipped under another label.",
                        "idle: The carrier has not scanned it.");
    }

    @Test
    void aReshipBuysOnceMoreVoidsNothingAndAnnouncesTheNewNumber() {
        ParcelKey parcel = shop.addOrder("1001");
        String lost = shop.buy(parcel).trackingNumber();

        Concurrently.run(3, _ -> labels.reship(new Labels.Settle("1001", "1", 1, 1, "Never arrived", null)));

        assertThat(shop.buy(parcel).trackingNumber()).isNotEqualTo(lost);
        assertThat(carrier.bill().charges()).extracting("refund").containsExactly(RefundState.NONE, RefundState.NONE);
        assertThat(shop.outbox()).containsExactly("fulfillment.shipped", "fulfillment.tracking_changed");
        assertThat(shop.reconcile().matched()).isEqualTo(2);
    }

    @Test
    void voidsAreFollowedToTheirMoney() {
        List<LabelView> bought = Stream.of("waiting", "credited", "rejected", "refused")
                .map(id -> shop.buy(shop.addOrder(id)))
                .toList();
        carrier.faults().nextFor("refused", Operation.VOID, Fault.REFUSED);
        bought.forEach(label -> labels.voidLabel(new Labels.VoidLabel(label.order(), "1", 1, null, null)));
        carrier.bill().creditRefund(bought.get(1).trackingNumber());
        carrier.bill().rejectRefund(bought.get(2).trackingNumber());

        shop.reconcile();

        Money each = bought.getFirst().cost();
        assertThat(postage.totals().items()).containsExactly(new Postage.Totals("USD", 1, each, each, each, each));
        assertThat(postage.voids(null, null).items())
                .extracting(listed -> listed.note().replaceAll(":.*", ""))
                .containsExactly(
                        "The void was refused",
                        "The refund was rejected.",
                        "The refund was credited.",
                        "The refund is requested.");
        assertThat(shop.services.finance().cases(null, false, null, null).items())
                .extracting(CaseView::kind)
                .containsExactly(CaseKind.REFUND_REJECTED);
    }

    @Test
    void scansComeByWebhookInAnyOrderAndByPollingAndAreKeptOnce() {
        ChargeView label =
                shop.buy(shop.addOrder("1001")).attempts().getFirst().charges().getFirst();
        carrier.bill().scan(label.trackingNumber(), Tracking.Status.IN_TRANSIT);
        WebhookRequest older = carrier.trackingEvent(label.trackingNumber());
        carrier.bill().scan(label.trackingNumber(), Tracking.Status.OUT_FOR_DELIVERY);
        WebhookRequest newer = carrier.trackingEvent(label.trackingNumber());

        Stream.of(newer, older, newer, older)
                .forEach(event -> shop.core.webhooks().receive(CARRIER, event).join());
        assertThat(postage.tracking(label.id()).status()).isEqualTo(Tracking.Status.OUT_FOR_DELIVERY);
        int scans = postage.tracking(label.id()).scans().size();

        carrier.bill().scan(label.trackingNumber(), Tracking.Status.DELIVERED);
        shop.sql("update label_charges set track_due_at = now()");

        eventually(() -> assertThat(postage.tracking(label.id()).status()).isEqualTo(Tracking.Status.DELIVERED));
        assertThat(postage.tracking(label.id()).scans()).hasSize(scans + 1);
        assertThat(shop.count("label_charges where scanned and track_due_at is null"))
                .isOne();
        assertThatThrownBy(() -> shop.core
                        .webhooks()
                        .receive(CARRIER, new WebhookRequest("req", Instant.now(), _ -> "forged", newer.body()))
                        .join())
                .hasMessageContaining("signature");
    }

    @Test
    void aScanIsEvidenceOfWhichOfTwoLabelsIsOnTheBox() {
        LabelView kept = shop.buy(shop.addOrder("1001"));
        carrier.plantLabel(kept.attempts().getFirst().reference(), "1001");
        long run = shop.services
                .reconciles()
                .start(new Reconciles.Start(CARRIER, false, 0))
                .id();
        eventually(() ->
                assertThat(shop.services.reconciles().get(run).forAPerson()).isOne());

        carrier.bill().markScanned(kept.trackingNumber());
        postage.track(kept.attempts().getFirst().charges().getFirst().id());

        assertThat(shop.openCases().getFirst().evidence().getLast().text())
                .startsWith("The carrier scanned label " + kept.trackingNumber());
    }
}
