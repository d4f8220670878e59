package com.shiponce.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.shiponce.core.common.Json;
import com.shiponce.sandbox.stripe.StripeSide;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/**
 * Webhook deliveries a second: 64 connections, 20,000 events to warm up and 20,000 timed, each round in a new process
 * on a new database. With {@code --peers}, those take their turns on the same PostgreSQL under the same load program.
 */
final class IntakeBenchmark {
    private static final int EVENTS = 20_000;
    private static final int CONNECTIONS = 64;
    private static final String SHIPONCE = "ShipOnce";

    @Option(names = "--rounds")
    int rounds = 3;

    @Option(names = "--peers", description = "A folder with peers.mjs, load.mjs and their packages.")
    Path peers;

    @Option(names = "--history", description = "Also measure after so many earlier events, with their orders.")
    int history;

    private final Map<String, List<WebhookLoad.Result>> results = new LinkedHashMap<>();

    static void run(List<String> arguments) throws Exception {
        CommandLine.populateCommand(new IntakeBenchmark(), arguments.toArray(String[]::new))
                .run();
    }

    private void run() throws Exception {
        try (BenchDatabase postgres = new BenchDatabase()) {
            for (int round = 0; round < rounds; round++) {
                if (peers != null && round == 0) {
                    runPeer(postgres, "handler");
                }
                if (peers != null) {
                    runPeer(postgres, "sync-engine");
                }
                runShipOnce(postgres, round == rounds - 1 ? history : 0);
            }
        }
        System.out.println("Medians:");
        results.forEach((name, all) -> System.out.printf(
                "  %-28s %,7.0f a second, p99 %5.1f ms%n",
                name, median(all, WebhookLoad.Result::perSecond), median(all, WebhookLoad.Result::p99Ms)));
        if (peers != null) {
            System.out.printf(
                    "ShipOnce does %.2f times the deliveries of sync-engine%n",
                    median(results.get(SHIPONCE), WebhookLoad.Result::perSecond)
                            / median(results.get("sync-engine"), WebhookLoad.Result::perSecond));
        }
    }

    private void runShipOnce(BenchDatabase postgres, int earlierEvents) throws Exception {
        String database = postgres.create();
        try (Served served = new Served(postgres.jdbcUrl(database), Map.of())) {
            served.services.accounts().save("stripe", WebhookLoad.stripe().account());
            served.addOrders("warm-", EVENTS);
            served.addOrders("run-", EVENTS);
            URI url = served.url.resolve("/webhooks/stripe");
            load(url, "warm-");
            report(SHIPONCE, load(url, "run-"));
            requireBooked(served, 2 * EVENTS);
            System.out.printf("  resident: %.0f MB%n", served.launch.residentMegabytes());
            served.addOrders("lone-", 1000);
            WebhookLoad.Result lone = WebhookLoad.run(url, "lone-", 1000, 1);
            System.out.printf("  one at a time: p50 %.1f ms, p99 %.1f ms%n", lone.p50Ms(), lone.p99Ms());
            if (earlierEvents > 0) {
                compareWithHistory(served, url, earlierEvents);
            }
        }
        postgres.drop(database);
    }

    /** Both figures come from one process that is fully warm, so that only the size of the tables differs. */
    private void compareWithHistory(Served served, URI url, int earlierEvents) throws Exception {
        timeThree(served, url, "few-", "warm, short history");
        for (int done = 0; done < earlierEvents; done += 50_000) {
            String prefix = "old" + done + "-";
            served.addOrders(prefix, 50_000);
            WebhookLoad.run(url, prefix, 50_000, CONNECTIONS);
        }
        timeThree(served, url, "many-", "after %,d events".formatted(earlierEvents));
        System.out.printf("  resident: %.0f MB%n", served.launch.residentMegabytes());
    }

    private void timeThree(Served served, URI url, String prefix, String name) throws Exception {
        for (int n = 0; n < 3; n++) {
            long before = served.services.overview().summary().transactions();
            served.addOrders(prefix + n + "-", EVENTS);
            report(name, load(url, prefix + n + "-"));
            requireBooked(served, before + EVENTS);
        }
    }

    private void runPeer(BenchDatabase postgres, String peer) throws Exception {
        String database = postgres.create();
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Process server =
                node("peers.mjs", peer, postgres.url(database), StripeSide.WEBHOOK_SECRET, Integer.toString(port));
        try {
            if (server.inputReader().lines().noneMatch("ready"::equals)) {
                throw new IllegalStateException(peer + " did not start");
            }
            URI url = URI.create("http://127.0.0.1:" + port + "/");
            load(url, "warm-");
            report(peer, load(url, "run-"));
        } finally {
            server.destroy();
            server.waitFor();
        }
        postgres.drop(database);
    }

    private WebhookLoad.Result load(URI url, String prefix) throws IOException {
        WebhookLoad.Result result = peers == null
                ? WebhookLoad.run(url, prefix, EVENTS, CONNECTIONS)
                : Json.read(
                        node("load.mjs", url.toString(), StripeSide.WEBHOOK_SECRET, prefix, Integer.toString(EVENTS))
                                .inputReader()
                                .readLine(),
                        WebhookLoad.Result.class);
        if (result.refused() > 0) {
            throw new IllegalStateException(result.refused() + " deliveries were refused");
        }
        return result;
    }

    private Process node(String... arguments) throws IOException {
        return new ProcessBuilder(
                        Stream.concat(Stream.of("node"), Stream.of(arguments)).toList())
                .directory(peers.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    private void report(String name, WebhookLoad.Result result) {
        results.computeIfAbsent(name, _ -> new ArrayList<>()).add(result);
        System.out.printf(
                "%-30s %,7d a second, p50 %5.1f ms, p99 %5.1f ms%n",
                name, result.perSecond(), result.p50Ms(), result.p99Ms());
    }

    private static void requireBooked(Served served, long expected) {
        assertThat(served.services.overview().summary().transactions())
                .as("ledger rows")
                .isEqualTo(expected);
    }

    private static double median(List<WebhookLoad.Result> all, ToDoubleFunction<WebhookLoad.Result> figure) {
        return all.stream().mapToDouble(figure).sorted().toArray()[all.size() / 2];
    }
}
