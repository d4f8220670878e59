package com.shiponce.demo;

import com.shiponce.core.common.Money;
import com.shiponce.core.db.Tx;
import com.shiponce.core.orders.Order;
import com.shiponce.core.payments.Transaction;
import com.shiponce.core.timeline.RequestKind;
import com.shiponce.core.timeline.Step;
import com.shiponce.core.timeline.StepKind;
import com.shiponce.demo.naive.NaiveWebhookHandler;
import com.shiponce.sandbox.stripe.StripeEvent;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;

/** Stripe sends one event twice, and the copies overlap. */
final class RepeatedWebhook {
    private static final Duration HELD_PAST_THE_SECOND = Duration.ofMillis(120);

    private interface Wait {
        void run() throws InterruptedException;
    }

    private final DemoShop shop;
    private final Duration gap = Duration.ofMillis(ThreadLocalRandom.current().nextInt(65, 96));

    RepeatedWebhook(DemoShop shop) {
        this.shop = shop;
    }

    Comparison play() {
        Order order = shop.addOrder();
        StripeEvent paid =
                shop.sandbox().stripe().pay(order.id(), order.total()).events().get(1);
        deliverTwiceWhileLocked(shop.webhookUrl(DemoShop.STRIPE), paid, tx -> shop.lockOrder(tx, order.id()), () -> {});
        List<Money> booked = shop.detail(order).transactions().stream()
                .map(Transaction::amount)
                .toList();
        try (NaiveWebhookHandler naive = new NaiveWebhookHandler(shop.database(), order.id())) {
            deliverTwiceWhileLocked(naive.url(), paid, naive::lockOrder, () -> naive.awaitReads(2));
            List<Money> naivelyBooked =
                    naive.ledger().stream().map(order.total()::withMinor).toList();
            return new Comparison(order.id(), story(order, paid), "ledger row", naivelyBooked, booked);
        }
    }

    private void deliverTwiceWhileLocked(String url, StripeEvent event, Consumer<Tx> lock, Wait secondCopy) {
        shop.database()
                .transact(tx -> {
                    lock.accept(tx);
                    var receipts = CompletableFuture.supplyAsync(
                            () -> shop.sandbox().stripe().deliverTwice(url, event, gap), Thread::startVirtualThread);
                    try {
                        Thread.sleep(gap.plus(HELD_PAST_THE_SECOND));
                        secondCopy.run();
                    } catch (InterruptedException _) {
                        Thread.currentThread().interrupt();
                    }
                    return receipts;
                })
                .join();
    }

    private List<String> story(Order order, StripeEvent event) {
        List<Step> steps = shop.services().timeline().ofOrder(order.id(), null, null).items().stream()
                .filter(step -> step.kind() == RequestKind.WEBHOOK)
                .toList();
        List<Step> arrivals =
                steps.stream().filter(step -> step.step() == StepKind.RECEIVED).toList();
        Instant start = arrivals.getFirst().at();
        List<String> story = new ArrayList<>();
        story.add("Stripe sent %s for order %s twice, %d ms apart."
                .formatted(
                        event.type(),
                        order.id(),
                        Duration.between(start, arrivals.getLast().at()).toMillis()));
        story.add("So that the copies overlap, the demo held the order's lock for a moment, as a busy server would.");
        for (Step arrival : arrivals) {
            Step last = steps.stream()
                    .filter(step -> step.requestId().equals(arrival.requestId()))
                    .toList()
                    .getLast();
            story.add("Request %s came at %d ms and ended at %d ms: %s."
                    .formatted(
                            arrival.requestId(),
                            Duration.between(start, arrival.at()).toMillis(),
                            Duration.between(start, last.at()).toMillis(),
                            last.step().code()));
        }
        return story;
    }
}
