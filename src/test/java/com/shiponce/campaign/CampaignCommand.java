package com.shiponce.campaign;

import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ./bench campaign}. */
@Command(
        name = "bench campaign",
        showDefaultValues = true,
        description = "Ship parcels through seeded faults, and check the providers' books. Exits 1 on a violation.")
public final class CampaignCommand implements Callable<Integer> {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Option(names = "--parcels", paramLabel = "N", description = "Whole orders are run until they have this many.")
    int parcels = 5000;

    @Option(names = "--seed", paramLabel = "S", description = "Decides every fault and decision.")
    long seed = 1;

    @Option(names = "--order", paramLabel = "N", description = "Run only this order, with no kills or cuts.")
    Integer order;

    @Option(names = "--naive", description = "Put the naive buyer in ShipOnce's place.")
    boolean naive;

    public static void run(List<String> arguments) {
        System.exit(new CommandLine(new CampaignCommand()).execute(arguments.toArray(String[]::new)));
    }

    @Override
    public Integer call() throws Exception {
        if (parcels < 1 || parcels > 1_000_000) {
            System.err.println("--parcels must be from 1 to 1000000.");
            return 2;
        }
        var schedule = new Schedule(seed, parcels, order);
        System.out.println(order == null ? "Seed " + seed : Plan.of(seed, order));
        Findings findings = naive ? NaiveCampaign.run(schedule) : Campaign.run(schedule, System.out);
        findings.print(System.out, seed);
        return findings.violations().isEmpty() ? 0 : 1;
    }
}
