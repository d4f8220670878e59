package com.shiponce.node;

import static com.shiponce.testing.TestShop.order;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import com.shiponce.core.Services;
import com.shiponce.core.accounts.Warehouse;
import com.shiponce.core.labels.LabelStatus;
import com.shiponce.core.labels.LabelView;
import com.shiponce.core.labels.Labels;
import com.shiponce.core.labels.ParcelKey;
import com.shiponce.core.payments.Delivery;
import com.shiponce.core.payments.Webhooks;
import com.shiponce.sandbox.Sandbox;
import com.shiponce.sandbox.faults.Fault;
import com.shiponce.sandbox.faults.Operation;
import com.shiponce.sandbox.postage.Bill;
import com.shiponce.sandbox.postage.Charge;
import com.shiponce.sandbox.stripe.StripePayment;
import com.shiponce.sandbox.stripe.StripeSide;
import com.shiponce.sandbox.wire.Courier;
import com.shiponce.testing.Concurrently;
import com.shiponce.testing.ServeProcess;
import com.shiponce.testing.TestShop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real {@code serve} on its embedded database, killed as kill -9 kills. */
class CrashTest {
    private static final int PARCELS = 200;

    @TempDir
    Path folder;

    private Home home;

    static ProcessHandle postmasterOf(Home home) throws IOException {
        String pid =
                Files.readAllLines(home.database().resolve("postmaster.pid")).getFirst();
        return ProcessHandle.of(Long.parseLong(pid)).orElseThrow();
    }

    @BeforeEach
    void chooseAHome() {
        home = new Home(folder.resolve("home"));
    }

    /** A test that fails between a kill and the restart would leave the database running. */
    @AfterEach
    void stopWhatWasOrphaned() throws IOException {
        if (Files.exists(home.database().resolve("postmaster.pid"))) {
            EmbeddedDatabase.start(home).close();
        }
    }

    @Test
    void twoHundredParcelsEachBoughtFourTimesThroughFaultsAndAKillCostOneLabelEach() throws IOException {
        try (Sandbox sandbox = Sandbox.start(0);
                var first = new ServeProcess(home)) {
            Bill bill = sandbox.easyPost().bill();
            Services before = first.services();
            stock(before, sandbox);
            sandbox.easyPost().faults().seed(2);
            Stream.of(
                            Fault.DROP_AFTER,
                            Fault.HANG_AFTER,
                            Fault.HANG_BEFORE,
                            Fault.ERROR_AFTER,
                            Fault.UNAVAILABLE,
                            Fault.THROTTLED)
                    .forEach(fault -> sandbox.easyPost().faults().sometimes(0.07, Operation.BUY, fault));

            var interrupted = CompletableFuture.runAsync(() -> buyAll(before));
            await().pollInterval(Duration.ofMillis(5))
                    .atMost(Duration.ofSeconds(60))
                    .until(() -> bill.charges().size() >= PARCELS / 3);
            first.kill();
            interrupted.exceptionally(_ -> null).join();
            assertThat(bill.charges()).as("charged when it was killed").hasSizeLessThan(PARCELS);

            try (var second = new ServeProcess(home)) {
                Services after = second.services();
                buyAll(after);

                await().atMost(Duration.ofSeconds(90))
                        .untilAsserted(
                                () -> assertThat(after.overview().summary().labels())
                                        .containsEntry(LabelStatus.PURCHASED, (long) PARCELS));
                assertThat(sandbox.easyPost().requests(Operation.LOOKUP)).isPositive();
                assertThat(bill.charges())
                        .hasSize(PARCELS)
                        .extracting(Charge::order)
                        .doesNotHaveDuplicates();
                assertThat(bill.charges())
                        .allSatisfy(charge -> assertThat(
                                        after.overview().order(charge.order()).labels())
                                .extracting(LabelView::trackingNumber, LabelView::cost)
                                .containsExactly(tuple(charge.trackingNumber(), charge.amount())));
                assertThat(after.cases().list(false, null, null, null).items()).isEmpty();
            }
        }
    }

    @Test
    void itComesBackFromAKillDuringTheFirstInitdbAndOfBothUnderLoadWithEveryAcknowledgedDelivery() throws IOException {
        try (var creating = new ServeProcess(home)) {
            await().pollInterval(Duration.ofMillis(5))
                    .atMost(Duration.ofSeconds(60))
                    .ignoreExceptions()
                    .until(this::isHalfCreated);
            List<ProcessHandle> initdb = creating.process().descendants().toList();
            creating.kill();
            initdb.forEach(ProcessHandle::destroyForcibly);
            assertThat(home.database()).doesNotExist();
        }
        Map<String, String> acknowledged;
        try (var working = new ServeProcess(home)) {
            working.services().orders().save(List.of(order("1", 100, 1)));
            acknowledged = killBothUnderLoad(working);
        }
        try (var recovered = new ServeProcess(home)) {
            assertThat(recovered.services().overview().order("1").order()).isEqualTo(order("1", 100, 1));
            Map<String, String> kept = paymentByRequest(recovered.services().webhooks());
            assertThat(kept).containsAllEntriesOf(acknowledged);
            assertThat(recovered.services().overview().summary().transactions()).isEqualTo(kept.size());
            assertThat(isHalfCreated()).isFalse();

            assertThat(recovered.stop()).isZero();
            assertThat(recovered.output()).doesNotContain("WARN", "ERROR", "Exception");
            assertThat(home.instanceFile()).doesNotExist();
            assertThat(home.logs().resolve("postgres.log")).content().contains("database system is shut down");
        }
    }

    /** Kills ShipOnce and its database while webhooks pour in. Gives the payment of each request that was answered. */
    private Map<String, String> killBothUnderLoad(ServeProcess serve) throws IOException {
        Map<String, String> acknowledged = new ConcurrentHashMap<>();
        try (Sandbox sandbox = Sandbox.start(0)) {
            StripeSide stripe = sandbox.stripe();
            serve.services().accounts().save("stripe", stripe.account());
            String url = home.instance()
                    .orElseThrow()
                    .url()
                    .resolve("/webhooks/stripe")
                    .toString();
            ProcessHandle postmaster = postmasterOf(home);
            var load = CompletableFuture.runAsync(() -> Concurrently.run(32, _ -> {
                while (serve.process().isAlive()) {
                    StripePayment payment = stripe.pay(null, TestShop.usd(1000));
                    Courier.Receipt receipt =
                            stripe.deliver(url, payment.events().getFirst());
                    if (receipt.status() == 200) {
                        acknowledged.put(receipt.requestId(), payment.id());
                    }
                }
            }));
            await().pollInterval(Duration.ofMillis(1))
                    .atMost(Duration.ofSeconds(60))
                    .until(() -> acknowledged.size() >= 300);
            serve.kill();
            postmaster.destroyForcibly();
            load.exceptionally(_ -> null).join();
            assertThat(stripe.payments()).as("some were in flight").hasSizeGreaterThan(acknowledged.size());
        }
        return acknowledged;
    }

    private static Map<String, String> paymentByRequest(Webhooks webhooks) {
        return Stream.iterate(
                        webhooks.deliveries(null, null, null, 1000, null),
                        Objects::nonNull,
                        page -> page.next() == null ? null : webhooks.deliveries(null, null, null, 1000, page.next()))
                .flatMap(page -> page.items().stream())
                .collect(Collectors.toMap(Delivery::requestId, Delivery::payment));
    }

    private boolean isHalfCreated() throws IOException {
        try (Stream<Path> files = Files.list(home.folder())) {
            return files.anyMatch(
                    file -> !file.equals(home.database()) && Files.exists(file.resolve("postgresql.conf")));
        }
    }

    private static void stock(Services services, Sandbox sandbox) {
        services.accounts().saveWarehouse(new Warehouse("America/Los_Angeles", TestShop.WAREHOUSE));
        services.accounts().save("easypost", sandbox.easyPost().account(200, 2000));
        services.orders()
                .save(IntStream.range(0, PARCELS)
                        .mapToObj(n -> order("o" + n, 1000, 1))
                        .toList());
    }

    private static void buyAll(Services services) {
        Concurrently.run(
                4,
                lane -> IntStream.range(0, PARCELS)
                        .filter(n -> n % 4 == lane)
                        .forEach(n -> Concurrently.run(
                                4,
                                _ -> services.labels()
                                        .buy(Labels.Buy.of(new ParcelKey("o" + n, "1", 1), "easypost")))));
    }
}
