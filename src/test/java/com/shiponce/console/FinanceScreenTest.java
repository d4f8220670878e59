package com.shiponce.console;

import static com.shiponce.testing.TestShop.eventually;
import static com.shiponce.testing.TestShop.usd;
import static org.assertj.core.api.Assertions.assertThat;

import com.shiponce.core.cases.CaseKind;
import com.shiponce.core.cases.CaseView;
import com.shiponce.core.finance.Finance;
import com.shiponce.core.orders.PaymentState;
import com.shiponce.sandbox.faults.Fault;
import com.shiponce.sandbox.faults.Operation;
import com.shiponce.sandbox.stripe.StripePayment;
import com.shiponce.sandbox.stripe.StripeSide;
import com.shiponce.testing.TestShop;
import java.time.Duration;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class FinanceScreenTest extends AtTheDesk {
    private final StripeSide stripe = shop.sandbox.stripe();

    private StripePayment pay(@Nullable String order, long cents) {
        StripePayment payment = stripe.pay(order, usd(cents));
        payment.events().forEach(shop::deliver);
        return payment;
    }

    private StripePayment payTwice() {
        shop.addOrder("1001");
        pay("1001", 5000);
        return pay("1001", 5000);
    }

    private void openFinance() {
        openConsole();
        desk.click("Finance");
    }

    private void askToRefund(StripePayment payment) {
        desk.see("#payments", payment.id());
        desk.click(Desk.onUi(() -> desk.stage.getScene().getRoot().lookupAll(".payment").stream()
                .filter(card -> ((Label) card.lookup(".mono")).getText().equals(payment.id()))
                .flatMap(card -> card.lookupAll(".button").stream())
                .filter(button -> ((Button) button).getText().startsWith("Refund"))
                .findFirst()
                .orElseThrow()));
    }

    @Test
    void theExtraPaymentGoesBackInPartsNeverTwiceAndNeverMoreThanIsTooMuch() {
        StripePayment second = payTwice();
        openConsole();
        desk.click("Needs attention");
        desk.click("Open in Finance");
        desk.see("#states", "A second real payment");

        askToRefund(second);
        desk.see("Refund $50.00");
        System.gc(); // What is typed must count even after the dialog's weakly held objects have gone.
        desk.type("finance-amount", "50.01");
        desk.click("Refund");
        desk.see("#error", "$50.00 at most");
        desk.type("finance-amount", "20");
        desk.click("Refund $20.00");
        desk.see("#balance", "$80.00 paid for a total of $50.00");
        assertThat(stripe.kept(second)).isEqualTo(3000);

        askToRefund(second);
        desk.type("finance-amount", "10");
        shop.services.finance().refund(TestShop.STRIPE, second.id(), new Finance.NewRefund(2, usd(1000), null));
        desk.click("Refund $10.00");
        desk.see(".toast", "$10.00 went back");
        desk.see("#balance", "$70.00 paid for a total of $50.00");
        assertThat(stripe.kept(second))
                .as("a colleague made the same refund meanwhile")
                .isEqualTo(2000);

        askToRefund(second);
        desk.click("Refund $20.00");
        desk.see("No money is at risk");
        desk.see("#customers", "$0.00\n$50.00\n$0.00");
        assertThat(stripe.payments()).extracting(stripe::kept).containsExactlyInAnyOrder(5000L, 0L);
    }

    @Test
    void anUnknownRefundIsLookedUpAndThenConfirmedAsNotMade() {
        StripePayment second = payTwice();
        stripe.faults().next(Operation.REFUND, Fault.DROP_BEFORE);
        stripe.faults().always(Operation.LOOKUP, Fault.UNAVAILABLE);
        shop.services.finance().refund(TestShop.STRIPE, second.id(), new Finance.NewRefund(1, usd(5000), null));
        eventually(() -> {
            shop.advance(Duration.ofSeconds(5));
            assertThat(shop.openCases()).extracting(CaseView::kind).contains(CaseKind.REFUND_UNKNOWN);
        });
        openFinance();

        desk.click("Look up");
        desk.see(".toast", "still unknown");
        desk.click("Confirm none was made");
        desk.type("reason", "Not on the dashboard");
        desk.click("None was made");

        desk.see(".payment .chip", "Failed");
        assertThat(stripe.kept(second)).isEqualTo(5000);
        assertThat(shop.openCases()).extracting(CaseView::kind).containsExactly(CaseKind.DUPLICATE_PAYMENT);
    }

    @Test
    void aStrayPaymentIsAttachedOnceTheOrdersTotalWasShown() {
        shop.addOrder("1001");
        shop.save(TestShop.order("1002", 7000, 1));
        StripePayment stray = pay(null, 5000);
        openFinance();
        desk.pick("Without an order · 1");

        desk.click("Attach");
        desk.type("order-id", "1002");
        desk.see("#warning", "would still lack $20.00");
        desk.type("order-id", "1001");
        desk.see("#lines", "Total $50.00");
        desk.click("Attach payment");
        desk.see("#error", "Give a reason");
        desk.type("reason", "Phone order");
        desk.click("Attach payment");

        desk.see("Every payment has its order");
        assertThat(shop.detail("1001").paymentState()).isEqualTo(PaymentState.PAID);
        assertThat(stripe.kept(stray)).isEqualTo(5000);
    }

    @Test
    void aRepeatedDeliveryIsToldFromASecondPaymentWhichCanBeKept() {
        payTwice();
        shop.addOrder("1002");
        shop.deliver(pay("1002", 5000).events().getFirst());
        openFinance();

        desk.type("reviewed", "1002");
        desk.click("Review");
        desk.see("#states", "A repeated delivery: no money");
        desk.pick("Customer paid twice");
        desk.click("Keep with a reason");
        desk.type("reason", "Credit for the next order");
        desk.click("Keep $50.00");

        desk.see("#statements", "Credit for the next order");
        desk.see("#customers", "$0.00\n$0.00\n$50.00");
        assertThat(stripe.payments()).extracting(stripe::kept).containsExactly(5000L, 5000L, 5000L);
    }
}
