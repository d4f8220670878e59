package com.shiponce.cli;

import static com.shiponce.testing.TestShop.usd;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.shiponce.core.cases.CaseKind;
import com.shiponce.core.cases.CaseView;
import com.shiponce.core.orders.Item;
import com.shiponce.sandbox.adyen.AdyenItem;
import com.shiponce.sandbox.adyen.AdyenSide;
import com.shiponce.sandbox.faults.Fault;
import com.shiponce.sandbox.faults.Operation;
import com.shiponce.sandbox.stripe.StripeEvent;
import com.shiponce.sandbox.stripe.StripePayment;
import com.shiponce.sandbox.stripe.StripeSide;
import com.shiponce.testing.CommandRun;
import com.shiponce.testing.ServedShop;
import com.shiponce.testing.TestShop;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Finance's commands, with --server, over real HTTP. */
class PaymentsCliTest {
    private final TestShop shop = TestShop.open();

    @AutoClose
    private final ServedShop served = new ServedShop(shop);

    private final StripeSide stripe = shop.sandbox.stripe();
    private final AdyenSide adyen = shop.sandbox.adyen();

    @BeforeEach
    void payOnce() {
        shop.addOrder("1");
        pay("1");
    }

    @Test
    void aRefundSaysHowMuchWaitsForAYesAndIsMadeOnceHoweverOftenItIsRun() {
        StripePayment second = pay("1");
        String refund = "finance refund stripe " + second.id();
        assertThat(run("finance review 1").exits(0)).contains("real money", second.id());
        assertThat(run("finance cases --kind duplicate_payment").exits(0)).contains("50.00 USD");

        assertThat(run(refund).exits(1)).contains("sends 50.00 USD back", "--yes");
        answer("no\n", refund).exits(1);
        assertThat(run(refund + " -y --amount 50.01").exits(1)).contains("No more than 50.00 USD");
        assertThat(run(refund + " -y --amount 1,250").exits(2)).contains("could be");
        run(refund + " -y --amount 0").exits(2);
        run(refund + " -y --number 2").exits(2);
        assertThat(stripe.kept(second)).isEqualTo(5000);

        assertThat(answer("y\n", refund + " --amount 12,50").exits(0)).contains("sends 12.50 USD back");
        assertThat(run(refund + " -y --amount $12.5").exits(0)).contains("Nothing more was refunded");
        assertThat(run(refund + " -y").exits(1)).contains("--number 2");
        assertThat(stripe.kept(second)).isEqualTo(3750);

        assertThat(run(refund + " -y --number 2 --json")
                        .json()
                        .at("/refunds/1/state")
                        .asText())
                .isEqualTo("refunded");
        run(refund + " -y --number 2").exits(0);
        assertThat(stripe.payments()).extracting(stripe::kept).containsExactly(5000L, 0L);
        assertThat(run("finance").exits(0)).containsPattern("USD +0 +0.00 USD +50.00 USD +0.00 USD");
    }

    @Test
    void anUnknownRefundIsSettledByAPersonAndAdyensNextOneEndsByWebhook() {
        AdyenItem second = adyen.pay("1", usd(5000));
        shop.deliver(second);
        String payment = " adyen " + second.psp();
        adyen.faults().always(Operation.REFUND, Fault.DROP_BEFORE);

        assertThat(run("finance refund" + payment + " -y --wait 0").exits(3)).contains("pending");
        shop.hurryUntil(
                () -> assertThat(shop.openCases()).extracting(CaseView::kind).contains(CaseKind.REFUND_UNKNOWN));
        assertThat(run("finance lookup" + payment).exits(3)).contains("unknown");
        assertThat(run("finance confirm-not-made" + payment + " --reason Checked")
                        .exits(0))
                .contains("failed");
        adyen.faults().clear();
        assertThat(run("finance refund" + payment + " -y").exits(1)).contains("--number 2");

        adyen.refundWebhooks().sendTo(served.url + "/webhooks/adyen");
        assertThat(run("finance refund" + payment + " -y --number 2").exitCode())
                .isIn(3, 0);
        TestShop.eventually(() -> run("finance lookup" + payment).exits(0));
        assertThat(adyen.refundsOf(second)).hasSize(1);
        assertThat(shop.detail("1").paid()).isEqualTo(usd(5000));
    }

    @Test
    void aPaymentWithoutAnOrderIsAttachedAndItsExtraMoneyKept() {
        StripePayment stray = pay("WEB-1");

        assertThat(run("finance unmatched").exits(0)).contains(stray.id(), "WEB-1 (not found)");
        run("finance attach stripe " + stray.id() + " 1 --reason Mistyped").exits(0);
        assertThat(run("finance unmatched").exits(0)).contains("Every payment has its order.");
        assertThat(run("finance keep " + shop.openCases().getFirst().id() + " --reason Credit")
                        .exits(0))
                .contains("Credit");

        assertThat(run("finance totals --json").json().at("/items/0/kept/minor").asLong())
                .isEqualTo(5000);
        assertThat(run("finance cases --closed").exits(0)).contains("duplicate_payment");
    }

    @Test
    void anOrderThatCameShortTakesItsSeatOnceTheCountIsRaised() {
        run("counts set TOUR/9am 0").exits(0);
        shop.save(TestShop.with(TestShop.order("2", 5000, 0), "items", List.of(new Item("TOUR/9am", null, 2, null))));
        pay("2");

        assertThat(run("counts -q tour").exits(0)).containsPattern("TOUR/9am +0 +0 +2");
        assertThat(run("counts take 2").exits(1)).contains("still not enough");
        assertThat(run("counts set TOUR/9am 5 --seen 1").exits(1)).contains("from 1 to 0");
        run("counts set TOUR/9am 5 --seen 0").exits(0);

        assertThat(run("counts take 2").exits(0)).containsPattern("TOUR/9am +3 +2 +0");
    }

    @Test
    void anEventIsFoundAndReplayedAndItsCopyIsInTheHistogram() {
        StripeEvent event = stripe.events().getFirst();
        shop.deliver(event);

        JsonNode copies = run("webhooks --json --account stripe --search " + event.id())
                .json()
                .get("items");
        assertThat(copies.findValuesAsText("outcome")).containsExactlyInAnyOrder("duplicate", "booked");
        assertThat(run("webhooks --account adyen").exits(0)).contains("No deliveries.");
        assertThat(run("webhooks replay " + copies.at("/0/requestId").asText()).exits(0))
                .contains("replay", "no_money");
        assertThat(shop.count("transactions")).isOne();
        assertThat(run("webhooks times").exits(0))
                .contains("40 ms to 120 ms", "24 h or more")
                .containsPattern("1 +100.0% #{40}");
        assertThat(run("webhooks times --account adyen").exits(0)).doesNotContain("#");
    }

    @Test
    void aBackFillFindsThePaymentWhoseWebhooksNeverCameAndTouchesNoCarrier() {
        shop.addOrder("2");
        stripe.pay("2", usd(5000));

        assertThat(run("backfill").exits(0))
                .contains("back-fill of stripe is complete")
                .containsPattern("Had come +3\\s+Were missing +3");
        assertThat(shop.detail("2").paid()).isEqualTo(usd(5000));
        assertThat(run("reconcile --account stripe").exits(0)).containsPattern("Were missing +0");
        assertThat(run("backfill --account adyen").exits(1)).contains("no list of events");
        assertThat(run("backfill --account easypost").exits(1)).contains("no payment account");
    }

    private StripePayment pay(String order) {
        StripePayment payment = stripe.pay(order, usd(5000));
        payment.events().forEach(shop::deliver);
        return payment;
    }

    private CommandRun run(String line) {
        return answer("", line);
    }

    private CommandRun answer(String typed, String line) {
        return served.command(typed, line.split(" "));
    }
}
