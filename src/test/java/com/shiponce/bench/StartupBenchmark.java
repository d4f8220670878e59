package com.shiponce.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.commons.io.FileUtils;

/** Times the real launcher on a finished build: with the start-up cache, and as before that cache is made. */
final class StartupBenchmark {
    private static final int ROUNDS = 5;
    private static final Duration IDLE = Duration.ofSeconds(15);

    private StartupBenchmark() {}

    static void run() throws Exception {
        boolean onScreen = System.getenv("DISPLAY") != null
                || !System.getProperty("os.name").equals("Linux");
        System.out.printf(
                "Median (least to most) of %d rounds. The window is %s.%n",
                ROUNDS, onScreen ? "a real one" : "on JavaFX's headless platform; use xvfb-run for a real one");
        for (String cache : List.of("on", "off")) {
            Path home = Files.createTempDirectory("shiponce-bench");
            System.out.printf("%nStart-up cache %s%n", cache);
            try {
                measure(Map.of(
                        "SHIPONCE_HOME",
                        home.toString(),
                        "SHIPONCE_START_UP_CACHE",
                        cache,
                        "SHIPONCE_JAVA_OPTS",
                        onScreen ? "" : "-Dglass.platform=Headless -Dprism.order=sw"));
            } finally {
                FileUtils.deleteDirectory(home.toFile());
            }
        }
    }

    private static void measure(Map<String, String> environment) throws Exception {
        Callable<Double> window = () -> until("console is open", environment);
        Callable<Double> command = () -> {
            try (var orders = new Launch(environment, "orders")) {
                return orders.secondsUntilItSucceeds();
            }
        };
        System.out.printf("  %-36s %.2f s%n", "First window, new home (one round)", window.call());
        print("First window", window);
        print("serve ready", () -> until("is running at", environment, "serve", "--port=0"));
        print("A command, with nobody running", command);
        try (var serve = new Launch(environment, "serve", "--port=0")) {
            serve.secondsUntilItSays("is running at");
            Thread.sleep(IDLE);
            System.out.printf(
                    "  %-36s %.0f MB%n",
                    "serve resident after " + IDLE.toSeconds() + " s idle", serve.residentMegabytes());
            print("A command, against a running serve", command);
        }
    }

    private static double until(String words, Map<String, String> environment, String... arguments) throws IOException {
        try (var launch = new Launch(environment, arguments)) {
            return launch.secondsUntilItSays(words);
        }
    }

    private static void print(String name, Callable<Double> round) throws Exception {
        double[] seconds = new double[ROUNDS];
        for (int i = 0; i < ROUNDS; i++) {
            seconds[i] = round.call();
        }
        Arrays.sort(seconds);
        System.out.printf(
                "  %-36s %.2f s (%.2f to %.2f)%n", name, seconds[ROUNDS / 2], seconds[0], seconds[ROUNDS - 1]);
    }
}
