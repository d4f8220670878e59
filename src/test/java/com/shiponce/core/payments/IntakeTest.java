package com.shiponce.core.payments;

import static com.shiponce.core.payments.DeliveryOutcome.BOOKED;
import static com.shiponce.core.payments.DeliveryOutcome.DUPLICATE;
import static com.shiponce.core.payments.DeliveryOutcome.NO_MONEY;
import static com.shiponce.core.payments.DeliveryOutcome.UNMATCHED;
import static com.shiponce.core.payments.DeliveryOutcome.UNREADABLE;
import static com.shiponce.testing.TestShop.STRIPE;
import static com.shiponce.testing.TestShop.eventually;
import static com.shiponce.testing.TestShop.order;
import static com.shiponce.testing.TestShop.usd;
import static com.shiponce.testing.TestShop.with;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.shiponce.core.Core;
import com.shiponce.core.cases.CaseKind;
import com.shiponce.core.cases.CaseView;
import com.shiponce.core.cases.Cases;
import com.shiponce.core.common.Money;
import com.shiponce.core.common.RequestIds;
import com.shiponce.core.db.Locks;
import com.shiponce.core.ledger.TransactionKind;
import com.shiponce.core.orders.Orders;
import com.shiponce.core.orders.PaymentState;
import com.shiponce.core.overview.OrderDetail;
import com.shiponce.core.overview.Overview;
import com.shiponce.core.timeline.RequestKind;
import com.shiponce.core.timeline.Step;
import com.shiponce.core.timeline.StepKind;
import com.shiponce.sandbox.stripe.StripeEvent;
import com.shiponce.sandbox.stripe.StripePayment;
import com.shiponce.sandbox.stripe.StripeSide;
import com.shiponce.testing.Concurrently;
import com.shiponce.testing.TestShop;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class IntakeTest {
    @AutoClose
    private final TestShop shop = TestShop.open();

    private final StripeSide stripe = shop.sandbox.stripe();

    @Test
    void threeEventsOfOnePaymentAreOneLedgerRow() {
        shop.addOrder("1001");
        StripePayment payment = stripe.pay("1001", usd(5000));

        assertThat(payment.events().stream().map(shop::deliver)).containsExactly(BOOKED, NO_MONEY, NO_MONEY);
        assertThat(shop.deliver(payment.events().getFirst())).isEqualTo(DUPLICATE);

        OrderDetail order = shop.detail("1001");
        assertThat(order.transactions())
                .extracting(Transaction::kind, Transaction::amount)
                .containsExactly(tuple(TransactionKind.CAPTURE, usd(stripe.kept(payment))));
        assertThat(order.paymentState()).isEqualTo(PaymentState.PAID);
        assertThat(shop.services.overview().summary().webhooks()).isEqualTo(new Overview.WebhookCounts(4, 1, 0));
        assertThat(shop.outbox()).containsExactly("order.paid");
        assertThat(shop.timeline("1001"))
                .filteredOn(step -> step.kind() == RequestKind.WEBHOOK && step.step() == StepKind.RECEIVED)
                .hasSize(4);
    }

    @Test
    void copiesThatRaceOnTwoNodesAndAgainstTheirOrdersAreBookedOnce() {
        List<StripePayment> payments = IntStream.range(0, 60)
                .mapToObj(n -> stripe.pay("o" + n, usd(5000)))
                .toList();
        try (Core other = shop.startNode()) {
            List<Core> nodes = List.of(shop.core, other);
            Concurrently.run(60 * 7, n -> {
                StripePayment payment = payments.get(n / 7);
                if (n % 7 == 3) {
                    shop.addOrder(payment.order());
                } else {
                    nodes.get(n % 2)
                            .webhooks()
                            .receive(STRIPE, stripe.request(payment.events().get(n % 7 % 4)))
                            .join();
                }
            });
        }

        Overview.Summary summary = shop.services.overview().summary();
        assertThat(summary.transactions()).isEqualTo(60);
        assertThat(summary.webhooks()).isEqualTo(new Overview.WebhookCounts(360, 180, 0));
        assertThat(shop.count("orders where payment_state = 'paid' and paid_minor = 5000"))
                .isEqualTo(60);
        assertThat(shop.outbox()).hasSize(60).containsOnly("order.paid");
    }

    @Test
    void deliveriesThatWaitForALockHoldUpNoOtherAndShowTheirWait() {
        shop.addOrder("busy");
        shop.addOrder("free");
        StripeEvent event = stripe.pay("busy", usd(5000)).events().getFirst();

        List<CompletableFuture<DeliveryOutcome>> waiting = shop.core.database().transact(tx -> {
            Locks.ORDERS.take(tx, 1, "busy");
            var copies = List.of(receive(event), receive(event));
            assertThat(shop.deliver(stripe.pay("free", usd(5000)).events().getFirst()))
                    .isEqualTo(BOOKED);
            assertThat(copies).noneMatch(Future::isDone);
            return copies;
        });

        assertThat(waiting.stream().map(CompletableFuture::join)).containsExactlyInAnyOrder(BOOKED, DUPLICATE);
        assertThat(shop.timeline("busy"))
                .extracting(Step::step)
                .containsSubsequence(
                        StepKind.LOCK_REQUESTED,
                        StepKind.LOCK_REQUESTED,
                        StepKind.LOCKED,
                        StepKind.BOOKED,
                        StepKind.DUPLICATE);
    }

    @Test
    void aPaymentThatBeatsItsOrderWaitsBecomesACaseAndAttaches() {
        assertThat(shop.deliver(stripe.pay("#1001", usd(5000)).events().getFirst()))
                .isEqualTo(UNMATCHED);
        WaitingPayments.report(shop.core.database());
        assertThat(shop.openCases()).isEmpty();
        shop.advance(Duration.ofMinutes(16));
        WaitingPayments.report(shop.core.database());
        assertThat(shop.openCases())
                .extracting(CaseView::kind, CaseView::amount)
                .containsExactly(tuple(CaseKind.UNMATCHED_PAYMENT, usd(5000)));

        shop.save(with(order("1001", 5000, 1), "aliases", List.of("#1001")));

        assertThat(shop.detail("1001").paymentState()).isEqualTo(PaymentState.PAID);
        assertThat(shop.timeline("1001"))
                .extracting(Step::step)
                .containsSubsequence(StepKind.UNMATCHED, StepKind.ATTACHED);
        assertThat(shop.openCases()).isEmpty();
    }

    @Test
    void aPaymentFindsItsOrderByPrefixAndAlias() {
        shop.services.accounts().save(STRIPE, with(stripe.account(), "orderPrefix", "eu-"));
        shop.save(order("1001", 5000, 1), with(order("eu-7", 5000, 1), "aliases", List.of("eu-1001")));

        assertThat(shop.deliver(stripe.pay(" 1001 ", usd(5000)).events().getFirst()))
                .isEqualTo(BOOKED);

        assertThat(shop.detail("eu-7").paid()).isEqualTo(usd(5000));
        assertThat(shop.detail("1001").paymentState()).isEqualTo(PaymentState.UNPAID);
    }

    @Test
    void aSecondRealPaymentIsBookedWithOneCaseThatItsRefundCloses() {
        shop.addOrder("1001");
        pay("1001", usd(5000));
        StripePayment second = pay("1001", usd(5000));

        assertThat(shop.detail("1001"))
                .extracting(OrderDetail::paid, OrderDetail::paymentState)
                .containsExactly(usd(10_000), PaymentState.OVERPAID);
        assertThat(shop.openCases())
                .extracting(CaseView::kind, CaseView::amount)
                .containsExactly(tuple(CaseKind.DUPLICATE_PAYMENT, usd(5000)));

        stripe.refund(second, 5000).forEach(shop::deliver);

        assertThat(shop.detail("1001").paymentState()).isEqualTo(PaymentState.PAID);
        assertThat(shop.openCases()).isEmpty();
    }

    @Test
    void aCaseThatAPersonClosedStaysClosedUntilThereIsMoreMoney() {
        shop.addOrder("1001");
        pay("1001", usd(5000));
        pay("1001", usd(5000));
        shop.services.cases().close(shop.openCases().getFirst().id(), new Cases.Decision("A tip"));

        shop.save(order("1001", 5000, 2));
        assertThat(shop.openCases()).isEmpty();

        pay("1001", usd(5000));
        assertThat(shop.openCases()).extracting(CaseView::kind).containsExactly(CaseKind.DUPLICATE_PAYMENT);
    }

    @Test
    void partsThatAddUpAreNoDuplicateAndOtherAmountsOpenTheirCases() {
        Stream.of("parts", "short", "over", "euros", "cancelled").forEach(shop::addOrder);
        shop.services.orders().cancel("cancelled", new Orders.StandingChange(null, null));

        pay("parts", usd(2000));
        pay("parts", usd(3000));
        pay("short", usd(4000));
        pay("over", usd(5500));
        pay("euros", new Money(5000, "EUR"));
        pay("cancelled", usd(5000));

        assertThat(shop.openCases())
                .extracting(CaseView::order, CaseView::kind, CaseView::amount)
                .containsExactlyInAnyOrder(
                        tuple("short", CaseKind.SHORT_PAYMENT, usd(1000)),
                        tuple("over", CaseKind.OVERPAYMENT, usd(500)),
                        tuple("euros", CaseKind.WRONG_CURRENCY, new Money(5000, "EUR")),
                        tuple("cancelled", CaseKind.PAID_BUT_CANCELLED, usd(5000)));
        assertThat(Stream.of("parts", "short", "euros")
                        .map(id -> shop.detail(id).paymentState()))
                .containsExactly(PaymentState.PAID, PaymentState.PARTIALLY_PAID, PaymentState.UNPAID);

        shop.save(order("over", 5500, 1));
        assertThat(shop.detail("over").paymentState()).isEqualTo(PaymentState.PAID);
        assertThat(shop.openCases()).hasSize(3);
    }

    @Test
    void anEventThatCannotBeAppliedIsKeptAndShownAndFailsNoNeighbour() {
        shop.addOrder("1001");
        shop.addOrder("poison");
        shop.sql("alter table transactions add constraint poison check (amount_minor <> 666)");

        var answers = Stream.of(
                        new StripeEvent("", "", "{\"id\":\"evt_1\",\"type\":\"payment_intent.succeeded\",\"data\":7}"),
                        new StripeEvent("", "", "[\"\\u0000\"]"),
                        stripe.pay("poison", usd(666)).events().getFirst(),
                        new StripeEvent("", "", "{\"id\":\"evt_2\",\"type\":\"moon.landed\"}"),
                        stripe.pay("1001", usd(5000)).events().getFirst())
                .map(this::receive)
                .toList();

        assertThat(answers.stream().map(CompletableFuture::join))
                .containsExactly(UNREADABLE, UNREADABLE, UNREADABLE, NO_MONEY, BOOKED);
        assertThat(shop.openCases()).extracting(CaseView::kind).hasSize(3).containsOnly(CaseKind.UNREADABLE_EVENT);
        assertThat(shop.services
                        .webhooks()
                        .deliveries(UNREADABLE, null, null, null, null)
                        .items())
                .hasSize(3);
    }

    @Test
    void aStoredPayloadHoldsNoClientSecret() {
        StripeEvent event = stripe.pay("1001", usd(5000)).events().get(1);
        assertThat(event.body()).contains("_secret_");

        shop.deliver(event);

        Webhooks webhooks = shop.services.webhooks();
        assertThat(webhooks.delivery(webhooks.deliveries(null, null, null, null, null)
                                .items()
                                .getFirst()
                                .requestId())
                        .payload())
                .contains(event.id())
                .doesNotContain("secret");
    }

    @Test
    void forgeriesAreCountedAndNothingOfThemIsKept() {
        WebhookRequest forged =
                new WebhookRequest(RequestIds.next(), Instant.now(), _ -> "t=1,v1=00", "{}".getBytes(UTF_8));

        IntStream.range(0, 50)
                .forEach(_ -> assertThatThrownBy(() -> shop.core.webhooks().receive(STRIPE, forged))
                        .hasMessageContaining("signature"));

        eventually(() -> assertThat(shop.services.overview().summary().webhooks())
                .isEqualTo(new Overview.WebhookCounts(0, 0, 50)));
        assertThat(shop.count("deliveries")).isZero();
    }

    private CompletableFuture<DeliveryOutcome> receive(StripeEvent event) {
        return shop.core.webhooks().receive(STRIPE, stripe.request(event));
    }

    private StripePayment pay(String order, Money amount) {
        StripePayment payment = stripe.pay(order, amount);
        payment.events().forEach(shop::deliver);
        return payment;
    }
}
