package com.shiponce.core.payments;

import static com.shiponce.testing.TestShop.ADYEN;
import static com.shiponce.testing.TestShop.STRIPE;
import static com.shiponce.testing.TestShop.eventually;
import static com.shiponce.testing.TestShop.usd;
import static com.shiponce.testing.TestShop.with;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.shiponce.core.accounts.AccountSettings;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.reconcile.ReconcileRun;
import com.shiponce.sandbox.adyen.AdyenSide;
import com.shiponce.sandbox.stripe.StripeEvent;
import com.shiponce.sandbox.stripe.StripePayment;
import com.shiponce.sandbox.stripe.StripeSide;
import com.shiponce.testing.Concurrently;
import com.shiponce.testing.TestShop;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What the Webhooks screen shows and does, and the events that reach the books by other ways. */
class WebhooksTest {
    @AutoClose
    private final TestShop shop = TestShop.open();

    private final Webhooks webhooks = shop.services.webhooks();
    private final StripeSide stripe = shop.sandbox.stripe();
    private final AdyenSide adyen = shop.sandbox.adyen();

    @Test
    void duplicatesAreCountedPerProviderWithTheGapsBetweenCopies() {
        StripeEvent event = stripe.pay("1001", usd(5000)).events().getFirst();
        Instant start = Instant.now().minusSeconds(30);
        for (long millis : new long[] {80, 0, 5080}) {
            WebhookRequest signed = stripe.request(event);
            shop.core
                    .webhooks()
                    .receive(
                            STRIPE,
                            new WebhookRequest(
                                    signed.requestId(), start.plusMillis(millis), signed.headers(), signed.body()))
                    .join();
        }
        shop.deliver(adyen.pay("1002", usd(100)));

        assertThat(webhooks.days().items())
                .extracting(
                        Webhooks.DeliveryDay::provider,
                        Webhooks.DeliveryDay::deliveries,
                        Webhooks.DeliveryDay::duplicateRate)
                .containsExactlyInAnyOrder(tuple("stripe", 3L, 2 / 3.0), tuple("adyen", 1L, 0.0));
        assertThat(webhooks.times(STRIPE).gaps())
                .filteredOn(bucket -> bucket.count() > 0)
                .containsExactly(new Webhooks.Bucket(40, 120L, 1), new Webhooks.Bucket(1000, 10_000L, 1));
        assertThat(webhooks.times(ADYEN).gaps()).allMatch(bucket -> bucket.count() == 0);
        eventually(() ->
                assertThat(webhooks.times(STRIPE).answers().getLast()).isEqualTo(new Webhooks.Bucket(5000, null, 3)));
    }

    @Test
    void deliveriesAreFoundByEventRequestPaymentAndAccount() {
        StripePayment payment = stripe.pay("1001", usd(5000));
        payment.events().forEach(shop::deliver);
        shop.deliver(payment.events().getFirst());
        shop.deliver(adyen.pay("1002", usd(100)));

        List<Delivery> copies = find(payment.events().getFirst().id());

        assertThat(copies)
                .extracting(Delivery::outcome)
                .containsExactlyInAnyOrder(DeliveryOutcome.DUPLICATE, DeliveryOutcome.UNMATCHED);
        assertThat(find(copies.getFirst().requestId())).containsExactly(copies.getFirst());
        assertThat(find(payment.id())).hasSize(4);
        assertThat(webhooks.deliveries(null, ADYEN, null, null, null).items())
                .extracting(Delivery::eventType)
                .containsExactly("AUTHORISATION");
    }

    @Test
    void aReplayBooksNothingTwiceButAppliesWhatFailedBefore() {
        shop.addOrder("1001");
        shop.sql("alter table transactions add constraint broken check (false)");
        shop.deliver(stripe.pay("1001", usd(5000)).events().getFirst());
        shop.sql("alter table transactions drop constraint broken");
        String requestId = webhooks.deliveries(DeliveryOutcome.UNREADABLE, null, null, null, null)
                .items()
                .getFirst()
                .requestId();

        assertThat(webhooks.replay(requestId).outcome()).isEqualTo(DeliveryOutcome.BOOKED);
        Concurrently.run(
                4, _ -> assertThat(webhooks.replay(requestId).outcome()).isEqualTo(DeliveryOutcome.NO_MONEY));

        assertThat(shop.detail("1001").transactions()).hasSize(1);
        assertThat(shop.openCases()).isEmpty();
        assertThat(shop.services.overview().summary().webhooks().deliveries())
                .as("a replay is no delivery")
                .isEqualTo(1);
    }

    @Test
    void aBackFillBooksTheEventsThatNeverCameAndTheirLateWebhooksAreDuplicates() {
        List<StripePayment> payments = IntStream.range(0, 40)
                .mapToObj(n -> stripe.pay("o" + n, usd(5000)))
                .toList();
        payments.forEach(payment -> shop.addOrder(payment.order()));
        payments.getFirst().events().forEach(shop::deliver);
        stripe.refund(payments.getFirst(), 1200);

        assertThat(shop.reconcile(STRIPE))
                .extracting(ReconcileRun::kind, ReconcileRun::listed, ReconcileRun::adopted)
                .containsExactly(ReconcileRun.Kind.EVENTS, 122, 119);

        assertThat(payments)
                .allSatisfy(payment ->
                        assertThat(shop.detail(payment.order()).paid()).isEqualTo(usd(stripe.kept(payment))));
        assertThat(shop.reconcile(STRIPE).adopted()).isZero();
        assertThat(shop.deliver(payments.getLast().events().getFirst())).isEqualTo(DeliveryOutcome.DUPLICATE);
        assertThatThrownBy(() -> shop.reconcile(ADYEN)).hasMessageContaining("no list of events");
    }

    @Test
    void eachItemOfAnAdyenRequestIsADeliveryAndOneForgedItemRefusesAll() {
        shop.addOrder("a");
        shop.addOrder("b");
        WebhookRequest both = adyen.request(adyen.pay("a", usd(5000)), adyen.pay("b", usd(4999)));
        byte[] forged = new String(both.body(), UTF_8).replace("4999", "5000").getBytes(UTF_8);

        assertThatThrownBy(() -> shop.core
                        .webhooks()
                        .receive(ADYEN, new WebhookRequest("req_1", Instant.now(), _ -> null, forged)))
                .hasMessageContaining("does not match");
        assertThat(shop.count("deliveries")).isZero();

        shop.core.webhooks().receive(ADYEN, both).join();
        assertThat(Stream.of("a", "b").map(id -> shop.detail(id).paid())).containsExactly(usd(5000), usd(4999));
        assertThat(webhooks.delivery(both.requestId()).payload()).doesNotContain("hmacSignature");
    }

    @Test
    void anOldSecretHoldsOnlyForAsLongAsWasAsked() {
        AccountSettings rotated = with(adyen.account(), "webhookSecret", "C3".repeat(32));
        shop.services.accounts().save(ADYEN, with(rotated, "keepOldSecretHours", 24));
        shop.services.accounts().save(ADYEN, with(rotated, "orderPrefix", "eu-"));
        assertThat(shop.deliver(adyen.pay("1", usd(100)))).isEqualTo(DeliveryOutcome.UNMATCHED);

        shop.services.accounts().save(ADYEN, with(rotated, "keepOldSecretHours", 0));
        shop.services.accounts().save(STRIPE, with(stripe.account(), "webhookSecret", "whsec_new"));

        assertThatThrownBy(() -> shop.deliver(adyen.pay("2", usd(100)))).hasMessageContaining("does not match");
        assertThatThrownBy(() -> shop.deliver(stripe.pay("3", usd(100)).events().getFirst()))
                .hasMessageContaining("does not match");
    }

    @Test
    void aFullQueueTurnsDeliveriesAwayAndKeepsThoseThatItTook() {
        String padded = "{\"id\":\"evt_%d\",\"type\":\"large.thing\",\"pad\":\"" + "x".repeat(900_000) + "\"}";
        List<CompletableFuture<DeliveryOutcome>> taken = new ArrayList<>();

        shop.core.database().run(tx -> {
            tx.update("lock table provider_events");
            assertThatThrownBy(() -> IntStream.range(0, 100)
                            .forEach(n -> taken.add(shop.core
                                    .webhooks()
                                    .receive(
                                            STRIPE,
                                            stripe.request(new StripeEvent("", "", padded.replace("%d", "" + n)))))))
                    .isInstanceOfSatisfying(
                            Refusal.class, refusal -> assertThat(refusal.kind()).isEqualTo(Refusal.Kind.UNAVAILABLE));
            assertThat(taken).isNotEmpty().noneMatch(Future::isDone);
        });

        taken.forEach(CompletableFuture::join);
        assertThat(shop.count("deliveries")).isEqualTo(taken.size());
    }

    private List<Delivery> find(String q) {
        return webhooks.deliveries(null, null, q, null, null).items();
    }
}
