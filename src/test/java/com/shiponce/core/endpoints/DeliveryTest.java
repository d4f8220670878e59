package com.shiponce.core.endpoints;

import static com.shiponce.testing.TestShop.eventually;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.shiponce.core.Core;
import com.shiponce.core.cases.CaseKind;
import com.shiponce.core.cases.CaseView;
import com.shiponce.core.cases.Cases;
import com.shiponce.core.endpoints.EndpointView.Health;
import com.shiponce.core.endpoints.Receiver.Post;
import com.shiponce.core.labels.ParcelKey;
import com.shiponce.core.outbox.Event;
import com.shiponce.core.outbox.Outbox;
import com.shiponce.testing.TestShop;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class DeliveryTest extends EndpointFixture {
    @Test
    void aPaymentIsAnnouncedOnceSignedAndOnlyToThoseWhoWantIt() {
        try (Receiver shipping = new Receiver()) {
            add("shipping", shipping, Event.Type.FULFILLMENT_SHIPPED);
            ParcelKey parcel = shop.addOrder("Zoë.1001");
            shop.sandbox.stripe().pay("Zoë.1001", TestShop.usd(5000)).events().forEach(shop::deliver);
            shop.buy(parcel);
            eventually(() -> assertThat(shipping.posts).hasSize(1));
            awaitPending(0);

            assertThat(receiver.posts)
                    .extracting(post -> post.json().get("type").asText())
                    .containsExactly("order.paid", "fulfillment.shipped");
            assertThat(shipping.posts.element().id()).isEqualTo(log().getFirst().webhookId());
        }
        Post paid = receiver.posts.element();
        assertThat(paid.isSignedWith(secret)).isTrue();
        assertThat(paid.isSignedWith(SigningSecrets.generate())).isFalse();
        assertThat(paid.id()).matches("msg_[0-9a-f]{32}");
        assertThat(paid.json().fieldNames()).toIterable().containsExactly("type", "timestamp", "data");
        assertThat(paid.json().at("/data/order").asText()).isEqualTo("Zoë.1001");
        assertThat(paid.json().at("/data/paid/minor").asLong()).isEqualTo(5000);
    }

    @Test
    void aNewEndpointStartsFromNowAndAnEventThatCommitsLateIsNotSkipped() {
        endpoints.remove(ERP);
        announce("before");
        add(ERP, receiver);
        shop.core.database().run(tx -> {
            Outbox.add(tx, 1, event("late"));
            announce("before", "early");
            eventually(() -> assertThat(receiver.facts()).containsExactly("early"));
        });

        eventually(() -> assertThat(receiver.facts()).containsExactly("early", "late"));
    }

    @Test
    void aRefusedEventHoldsUpOnlyItsOwnOrderAndIsShownToAPerson() {
        add(ERP, receiver, Event.Type.LABEL_VOIDED);
        receiver.answer = post -> Set.of("A/1", "loose").contains(post.fact()) ? 500 : 204;
        announce("A/1", "A/2", "loose");
        awaitAttempts("A/1", 1);
        for (int tries = 2; tries <= 4; tries++) {
            advance(Duration.ofHours(1));
            awaitAttempts("A/1", tries);
            awaitAttempts("loose", tries);
        }
        assertThat(erp().health()).isEqualTo(Health.RETRYING);
        announce("B/1", "B/2", "other");
        awaitPending(3);

        assertThat(receiver.facts()).contains("B/1", "B/2", "other").doesNotContain("A/2");
        assertThat(receiver.posts)
                .filteredOn(post -> post.fact().equals("A/1"))
                .extracting(Post::id)
                .containsOnly(message("A/1").webhookId());
        assertThat(shop.openCases())
                .singleElement()
                .satisfies(found -> assertThat(found.summary()).contains("has not taken message"));
        assertThatThrownBy(() -> endpoints.resend(ERP, message("A/2").id())).hasMessageContaining("earlier event");

        endpoints.drop(ERP, message("A/1").id(), new Cases.Decision("Entered by hand"));
        awaitPending(1);
        assertThat(receiver.facts()).contains("A/2");
        assertThat(shop.openCases()).hasSize(1);

        receiver.answer = _ -> 204;
        assertThat(endpoints.resend(ERP, message("loose").id()).state()).isEqualTo(MessageView.State.DELIVERED);
        assertThat(shop.openCases()).isEmpty();
    }

    @Test
    void aDeadEndpointIsProbedOpensOneCaseAndDrainsWhenItIsBack() {
        receiver.answer = _ -> 500;
        announce(facts("%d/1", 200));
        eventually(() -> assertThat(erp().health()).isEqualTo(Health.DOWN));
        eventually(
                () -> assertThat(shop.count("endpoint_messages where leased")).isZero());
        assertThat(shop.openCases()).isEmpty();
        shop.sql("update endpoints set probes = 10, probe_at = now() + interval '1 minute'");
        eventually(
                () -> assertThat(shop.count("endpoint_messages where leased")).isZero());
        int beforeProbes = receiver.posts.size();
        for (int probe = 1; probe <= 3; probe++) {
            int sent = beforeProbes + probe;
            advance(Duration.ofMinutes(2));
            eventually(() -> assertThat(shop.count("endpoint_attempts a join endpoints e on e.id = endpoint_id"))
                    .isEqualTo(sent));
        }

        assertThat(receiver.posts).hasSize(beforeProbes + 3).hasSizeLessThan(40);
        assertThat(shop.openCases()).extracting(CaseView::kind).containsExactly(CaseKind.ENDPOINT_FAILING);
        assertThat(erp().lastError()).isEqualTo("Answered 500.");
        assertThat(erp().oldestPendingAt()).isEqualTo(log().getLast().createdAt());

        shop.sql("update endpoint_messages set due_at = now() + interval '1 hour' where failed_at is not null");
        receiver.answer = _ -> 204;
        advance(Duration.ofMinutes(1));
        awaitPending(0);
        assertThat(erp().health()).isEqualTo(Health.OK);
        assertThat(shop.openCases()).isEmpty();
        assertThat(shop.outbox()).containsOnlyOnce("case.opened");
    }

    @Test
    void aRunOfRefusedEventsDoesNotHideAGoodOneBehindIt() {
        receiver.answer = post -> post.fact().equals("good") ? 204 : 400;
        announce(facts("bad %d", 500));
        eventually(() -> assertThat(erp().health()).isEqualTo(Health.DOWN));
        announce("good");

        eventually(() -> assertThat(receiver.facts()).contains("good"));
        assertThat(receiver.facts().indexOf("good")).isLessThan(40);
    }

    @Test
    void aHangingEndpointHoldsUpNoOther() {
        receiver.answer = _ -> receiver.hang();
        try (Receiver other = new Receiver()) {
            add("other", other);
            announce(facts("%d/1", 100));

            eventually(() -> assertThat(other.posts).hasSize(100));
            eventually(() -> assertThat(receiver.posts).hasSize(16));
            assertThat(log())
                    .allSatisfy(message -> assertThat(message.attempts()).isEmpty());
        }
    }

    @Test
    void aSendThatIsNeverRecordedIsMadeAgainWhenItsLeaseEnds() {
        receiver.answer = _ -> receiver.hang();
        announce("A/1", "A/2");
        eventually(() -> assertThat(receiver.posts).hasSize(1));
        assertThatThrownBy(() -> endpoints.resend(ERP, message("A/1").id())).hasMessageContaining("being sent");
        receiver.answer = _ -> 204;
        advance(Waits.LEASE);
        awaitPending(0);
        receiver.release(500);
        awaitAttempts("A/1", 2);

        assertThat(receiver.facts()).containsExactly("A/1", "A/1", "A/2");
        assertThat(message("A/1").state()).isEqualTo(MessageView.State.DELIVERED);
    }

    @Test
    void goneDisablesTheEndpointAndKeepsItsEventsUntilAPersonRetries() {
        receiver.answer = _ -> 410;
        announce("first");
        eventually(() -> assertThat(erp().health()).isEqualTo(Health.DISABLED));
        long caseId = shop.openCases().getFirst().id();
        assertThatThrownBy(() -> shop.services.cases().close(caseId, new Cases.Decision("Seen")))
                .hasMessageContaining("cannot close");
        receiver.answer = _ -> 204;
        announceAndSeeNothingSent();

        endpoints.retryNow(ERP);
        awaitPending(0);
        assertThat(shop.openCases()).isEmpty();
    }

    @Test
    void retryAfterPausesTheWholeEndpoint() {
        receiver.answer = _ -> 429;
        receiver.answerHeaders.put("Retry-After", "600");
        announce("first");
        awaitAttempts("first", 1);
        assertThat(erp().waitingUntil())
                .isEqualTo(requireNonNull(erp().lastErrorAt()).plusSeconds(600));
        receiver.answer = _ -> 204;
        advance(Duration.ofSeconds(30));
        announceAndSeeNothingSent();

        advance(Duration.ofMinutes(10));
        awaitPending(0);
    }

    @Test
    void twoNodesAndAFlakyReceiverKeepEachOrderInSequence() {
        Random random = new Random(7);
        List<String> taken = new CopyOnWriteArrayList<>();
        receiver.answer = post -> random.nextInt(8) > 0 && taken.add(post.fact()) ? 204 : 500;
        try (Core _ = shop.startNode()) {
            for (int step = 0; step < 5; step++) {
                announce(facts("%d/" + step, 40));
            }
            eventually(() -> assertThat(endpoints.retryNow(ERP).pending()).isZero());
        }

        assertThat(taken.stream().collect(Collectors.groupingBy(fact -> fact.substring(0, fact.indexOf('/')))))
                .hasSize(40)
                .allSatisfy((order, facts) -> assertThat(facts).containsExactly(facts(order + "/%d", 5)));
    }

    /** Another endpoint's deliveries show that this one's turn has come and gone. */
    private void announceAndSeeNothingSent() {
        try (Receiver witness = new Receiver()) {
            add("witness", witness);
            announce("A/1", "A/2");
            eventually(() -> assertThat(witness.posts).hasSize(2));
            endpoints.remove("witness");
        }
        assertThat(receiver.facts()).containsExactly("first");
    }
}
