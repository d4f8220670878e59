package com.shiponce.campaign;

import com.shiponce.core.calls.Gate;
import com.shiponce.core.common.Money;
import com.shiponce.core.finance.Finance;
import com.shiponce.core.finance.RefundView;
import com.shiponce.sandbox.adyen.AdyenItem;
import com.shiponce.sandbox.adyen.AdyenSide;
import com.shiponce.sandbox.faults.Faults;
import com.shiponce.sandbox.faults.Operation;
import com.shiponce.sandbox.stripe.StripeEvent;
import com.shiponce.sandbox.stripe.StripePayment;
import com.shiponce.sandbox.stripe.StripeSide;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** One order's money: its payments, their webhooks, and finance's refund of a second payment. */
final class Customer {
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(500);

    private final List<Paid> payments = new ArrayList<>();
    private final List<Runnable> webhooks = new ArrayList<>();
    private final Plan plan;
    private final Stage stage;
    private final Money total;
    private final StripeSide stripe;
    private final AdyenSide adyen;
    private final Random dice;

    Customer(Plan plan, Stage stage) {
        this.plan = plan;
        this.stage = stage;
        this.total = plan.toOrder().total();
        this.stripe = stage.sandbox().stripe();
        this.adyen = stage.sandbox().adyen();
        this.dice = new Random(plan.shuffle());
    }

    List<Paid> payments() {
        return payments;
    }

    void pay(Instant deadline) {
        long part = total.minor() / 3;
        switch (plan.paying()) {
            case ONCE -> payOnce();
            case PARTLY_REFUNDED_AT_STRIPE -> {
                queue(stripe.refund(payStripe(part), part));
                stage.tally().add(Tally.Heading.PEOPLE, "refunds on Stripe's site");
            }
            case TWICE_AND_REFUNDED_BY_FINANCE -> {
                payOnce();
                // A part, so that the provider would not stop a second refund.
                refundSecondPayment(total.withMinor(part), deadline);
            }
        }
        deliverAll();
    }

    private void payOnce() {
        var _ = plan.paysByStripe() ? payStripe(0) : payAdyen(0);
    }

    private StripePayment payStripe(long refundAsked) {
        StripePayment payment = stripe.pay(plan.order(), total);
        payments.add(new Paid(payment.id(), total.minor(), refundAsked, () -> stripe.kept(payment)));
        stage.tally().add(Tally.Heading.WORK, "payments by stripe");
        queue(payment.events());
        return payment;
    }

    private AdyenItem payAdyen(long refundAsked) {
        AdyenItem payment = adyen.pay(plan.order(), total);
        payments.add(new Paid(payment.psp(), total.minor(), refundAsked, () -> adyen.kept(payment)));
        stage.tally().add(Tally.Heading.WORK, "payments by adyen");
        queue(payment);
        return payment;
    }

    private void refundSecondPayment(Money amount, Instant deadline) {
        if (plan.paysByStripe()) {
            stripe.refundWebhooks().sendTo(stage.callers().webhookUrl("stripe"));
            refund("stripe", stripe.faults(), payStripe(amount.minor()).id(), amount, deadline, () -> {});
        } else {
            AdyenItem second = payAdyen(amount.minor());
            refund(
                    "adyen",
                    adyen.faults(),
                    second.psp(),
                    amount,
                    deadline,
                    () -> adyen.refundsOf(second).forEach(this::queue));
        }
    }

    private void refund(
            String account, Faults faults, String payment, Money amount, Instant deadline, Runnable announce) {
        deliverAll();
        faults.next(Operation.REFUND, plan.refundFault());
        stage.tally().add(Tally.Heading.INJECTED, "faults set for a refund");
        Callers.race(
                2,
                _ -> stage.callers()
                        .command(
                                "refunds",
                                services -> services.finance()
                                        .refund(account, payment, new Finance.NewRefund(1, amount, "Paid twice"))));
        RefundView refund;
        do {
            Gate.sleep(BETWEEN_LOOKS);
            announce.run();
            deliverAll();
            refund = stage.callers()
                    .ask(services -> services.finance().payment(account, payment))
                    .refunds()
                    .getFirst();
        } while (refund.state().isInFlight() && Instant.now().isBefore(deadline));
        if (refund.state() != RefundView.State.REFUNDED) {
            throw new IllegalStateException("Its refund is " + refund);
        }
    }

    private void queue(List<StripeEvent> events) {
        events.forEach(event ->
                webhooks.add(() -> stage.callers().deliver("stripe", url -> stripe.deliver(url, event))));
    }

    private void queue(AdyenItem item) {
        webhooks.add(() -> stage.callers().deliver("adyen", url -> adyen.deliver(url, item)));
    }

    /** In any order, some again later, and some twice at the same moment. */
    private void deliverAll() {
        List<Runnable> again =
                webhooks.stream().filter(_ -> dice.nextInt(20) == 0).toList();
        webhooks.addAll(again);
        Collections.shuffle(webhooks, dice);
        for (Runnable webhook : webhooks) {
            int copies = dice.nextInt(20) == 0 ? 2 : 1;
            Callers.race(copies, _ -> webhook.run());
            stage.tally().add(Tally.Heading.INJECTED, "webhooks sent twice at once", copies - 1L);
        }
        stage.tally().add(Tally.Heading.INJECTED, "webhooks sent again later", again.size());
        webhooks.clear();
    }
}
