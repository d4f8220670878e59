package com.shiponce.server;

import static com.shiponce.testing.TestShop.usd;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.shiponce.core.db.Locks;
import com.shiponce.core.orders.Order;
import com.shiponce.core.overview.Overview;
import com.shiponce.core.payments.Transaction;
import com.shiponce.core.payments.WebhookRequest;
import com.shiponce.core.timeline.Step;
import com.shiponce.sandbox.adyen.AdyenItem;
import com.shiponce.sandbox.adyen.AdyenSide;
import com.shiponce.sandbox.stripe.StripeSide;
import com.shiponce.testing.Concurrently;
import com.shiponce.testing.Http;
import com.shiponce.testing.ServedShop;
import com.shiponce.testing.TestDatabase;
import com.shiponce.testing.TestShop;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WebhookHttpTest {
    private final TestShop shop = TestShop.open();
    private final ServedShop served = new ServedShop(shop);
    private final StripeSide stripe = shop.sandbox.stripe();
    private final String endpoint = served.url + "/webhooks/" + TestShop.STRIPE;

    @AfterEach
    void stop() {
        served.close();
    }

    @Test
    void twoHundredPaymentsEachDeliveredByEightClientsAtOnceAreBookedOnceAndAllCounted() {
        shop.save(IntStream.range(0, 200)
                .mapToObj(n -> TestShop.order("o" + n, 1000 + n, 1))
                .toArray(Order[]::new));

        Concurrently.run(
                8,
                lane -> IntStream.range(lane * 25, (lane + 1) * 25).forEach(n -> {
                    String event = paymentOf("o" + n, 1000 + n);
                    List<Http.Reply> replies = new CopyOnWriteArrayList<>();
                    Concurrently.run(8, _ -> replies.add(deliver(event)));

                    assertThat(replies)
                            .extracting(reply -> reply.json().path("outcome").asText())
                            .containsOnly("booked", "duplicate")
                            .containsOnlyOnce("booked");
                    assertThat(shop.timeline("o" + n))
                            .extracting(Step::requestId)
                            .containsAll(replies.stream()
                                    .map(reply -> reply.header("X-Request-Id"))
                                    .toList());
                }));

        Overview.Summary summary = served.remote.overview().summary();
        assertThat(summary.transactions()).isEqualTo(200);
        assertThat(summary.webhooks()).isEqualTo(new Overview.WebhookCounts(1600, 1400, 0));
        assertThat(stripe.payments())
                .hasSize(200)
                .allSatisfy(payment ->
                        assertThat(shop.detail(payment.order()).paid()).isEqualTo(usd(stripe.kept(payment))));
    }

    @Test
    void aDeliveryThatCannotBeTrustedIsRefusedWithItsCauseAndBooksNothing() {
        String event = paymentOf("1", 1000);
        String live = event.replaceAll("\"livemode\" ?: ?false", "\"livemode\":true");

        assertThat(Http.send("POST", endpoint, event).problem(400)).contains("Stripe-Signature");
        assertThat(deliver(event, stripe.signature(event + " ", Instant.now())).problem(400))
                .contains("signature does not match");
        assertThat(deliver(event, stripe.signature(event, Instant.now().minusSeconds(600)))
                        .problem(400))
                .contains("timestamp");
        assertThat(deliver(live).problem(400)).contains("mode");
        assertThat(deliver(event.substring(0, 50)).problem(400)).contains("JSON");
        assertThat(deliver("").problem(400)).contains("JSON");
        assertThat(Http.send("POST", served.url + "/webhooks/nobody", event).problem(404))
                .contains("account");

        TestShop.eventually(() -> assertThat(served.remote.overview().summary().webhooks())
                .isEqualTo(new Overview.WebhookCounts(0, 0, 6)));
        assertThat(shop.count("transactions")).isZero();
    }

    @Test
    void aBodyOfOneMegabyteIsTakenAndOneByteMoreIsNot() {
        String event = paymentOf("1", 1000);
        String atTheLimit = event + " ".repeat(WebhookRequest.MAX_BODY_BYTES - event.getBytes(UTF_8).length);
        String tooLarge = atTheLimit + " ";

        assertThat(deliver(tooLarge).problem(413)).contains("1 MB");
        assertThat(deliverChunked(tooLarge).problem(413)).contains("1 MB");
        assertThat(shop.count("transactions")).isZero();
        assertThat(deliverChunked(atTheLimit).status()).isEqualTo(200);
        assertThat(shop.count("transactions")).isOne();
    }

    @Test
    void aSenderThatReadsOnlyAfterSendingAFarTooLargeBodyStillLearnsWhy() throws IOException {
        URI url = URI.create(endpoint);
        byte[] body = new byte[30 * WebhookRequest.MAX_BODY_BYTES];
        String head = "POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\nConnection: close\r\n\r\n"
                .formatted(url.getPath(), body.length);
        try (var socket = new Socket(url.getHost(), url.getPort())) {
            socket.getOutputStream().write(head.getBytes(UTF_8));
            socket.getOutputStream().write(body);

            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .contains("HTTP/1.1 413", "1 MB");
        }
    }

    @Test
    void aPaymentForAnUnknownOrderIsKeptUntilTheOrderComes() {
        assertThat(deliver(paymentOf("late", 5000)).json().get("outcome").asText())
                .isEqualTo("unmatched");

        shop.addOrder("late");

        assertThat(served.call("GET", "/api/orders/late", "")
                        .json()
                        .get("paymentState")
                        .asText())
                .isEqualTo("paid");
    }

    @Test
    void whileTheDatabaseIsDownEveryAnswerIs503AndTheRetryIsBookedOnce() throws InterruptedException {
        shop.addOrder("1");
        String event = paymentOf("1", 5000);

        TestDatabase.setReachable(shop.jdbcUrl, false);
        List<Supplier<Http.Reply>> requests = List.of(
                () -> deliver(event),
                () -> Http.send("GET", served.url + "/health", ""),
                () -> served.call("GET", "/api/summary", ""));
        Thread.sleep(1100); // Until the account is no longer cached, so that each delivery asks the database for it.
        Concurrently.run(30 * requests.size(), n -> {
            Http.Reply reply = requests.get(n % requests.size()).get();
            assertThat(reply.problem(503)).contains("database");
            assertThat(reply.header("Retry-After")).isEqualTo("2");
        });
        TestDatabase.setReachable(shop.jdbcUrl, true);

        TestShop.eventually(() -> assertThat(deliver(event).status()).isEqualTo(200));
        assertThat(shop.detail("1").transactions())
                .extracting(Transaction::amount)
                .containsExactly(usd(5000));
    }

    @Test
    void anAdyenAccountNeedsOnlyItsKeyAndItsWebhookIsBookedOnce() {
        shop.addOrder("1");
        Http.Reply saved = served.call("PUT", "/api/accounts/eu", """
                {"provider": "adyen", "mode": "test", "webhookSecret": "%s", "capture": "automatic"}
                """.formatted(AdyenSide.HMAC_KEY));
        assertThat(saved.status()).as(saved.body()).isEqualTo(200);
        List<AdyenItem> paid = List.of(shop.sandbox.adyen().pay("1", usd(5000)));
        Function<String, Http.Reply> signedWith =
                key -> Http.send("POST", served.url + "/webhooks/eu", AdyenItem.signed(key, paid));

        assertThat(signedWith.apply("00".repeat(32)).problem(400)).containsIgnoringCase("signature");
        assertThat(Stream.of(AdyenSide.HMAC_KEY, AdyenSide.HMAC_KEY).map(signedWith))
                .extracting(reply -> reply.json().path("outcome").asText())
                .containsExactly("booked", "duplicate");
        assertThat(shop.detail("1").transactions())
                .extracting(Transaction::amount)
                .containsExactly(usd(5000));
    }

    @Test
    void aFullQueueAnswers503WithRetryAfterAndLosesNothingThatItTook() {
        shop.addOrder("1");
        String large = paymentOf("1", 5000).replaceFirst("\\{", "{\"padding\":\"" + "x".repeat(900_000) + "\",");

        // While the order is locked nothing is committed, so only a refusal can be answered.
        List<CompletableFuture<Http.Reply>> sent = shop.core.database().transact(tx -> {
            Locks.ORDERS.take(tx, shop.core.owner("tester").tenant(), "1");
            List<CompletableFuture<Http.Reply>> replies = Stream.generate(
                            () -> CompletableFuture.supplyAsync(() -> deliver(large), Thread::startVirtualThread))
                    .limit(24)
                    .toList();
            TestShop.eventually(() -> assertThat(replies).anyMatch(CompletableFuture::isDone));
            return replies;
        });

        Map<Boolean, List<Http.Reply>> taken = sent.stream()
                .map(CompletableFuture::join)
                .collect(Collectors.partitioningBy(reply -> reply.status() == 200));
        assertThat(taken.get(false)).isNotEmpty().allSatisfy(reply -> {
            assertThat(reply.problem(503)).contains("cannot take more");
            assertThat(reply.header("Retry-After")).isEqualTo("2");
        });
        assertThat(shop.count("deliveries")).isEqualTo(taken.get(true).size());
        assertThat(deliver(large).json().path("outcome").asText()).isEqualTo("duplicate");
        assertThat(shop.count("transactions")).isOne();
    }

    private String paymentOf(String order, long cents) {
        return stripe.pay(order, usd(cents)).events().get(1).body();
    }

    private Http.Reply deliver(String body) {
        return deliver(body, stripe.signature(body, Instant.now()));
    }

    private Http.Reply deliver(String body, String signature) {
        return Http.send("POST", endpoint, body, StripeSide.SIGNATURE_HEADER, signature);
    }

    private Http.Reply deliverChunked(String body) {
        return Http.send(
                "POST",
                endpoint,
                Http.chunked(body),
                StripeSide.SIGNATURE_HEADER,
                stripe.signature(body, Instant.now()));
    }
}
