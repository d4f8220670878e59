package com.shiponce.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import com.shiponce.sandbox.Sandbox;
import com.shiponce.sandbox.carrier.CarrierSide;
import com.shiponce.sandbox.faults.Faults;
import com.shiponce.sandbox.postage.Charge;
import com.shiponce.testing.TestShop;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The sandbox as a campaign needs it: with blank pictures, and with no call held for more than a few seconds. */
final class Carriers implements AutoCloseable {
    /** Some end before a caller's timeout, and some after a person has decided. */
    private static final int LONGEST_HOLD_MILLIS = 9000;

    final Sandbox sandbox = Sandbox.start(0);
    private final Thread releaser;

    Carriers(long seed) {
        sandbox.carriers().forEach(carrier -> carrier.printer().draw(false));
        Random dice = new Random(seed);
        releaser = Thread.startVirtualThread(() -> {
            try {
                while (true) {
                    Thread.sleep(dice.nextInt(LONGEST_HOLD_MILLIS));
                    faults().forEach(Faults::release);
                }
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
            }
        });
    }

    /** From here on nothing goes wrong, and no late work is left to change a bill. */
    void calmDown() {
        faults().forEach(Faults::clear);
        TestShop.eventually(() -> {
            faults().forEach(Faults::release);
            assertThat(faults()).allMatch(faults -> faults.held() == 0);
        });
    }

    List<Charge> billedFor(String order) {
        return sandbox.carriers().stream()
                .flatMap(carrier -> carrier.bill().chargesFor(order).stream())
                .toList();
    }

    List<Charge> billedForNoOrder() {
        return sandbox.carriers().stream()
                .flatMap(carrier -> carrier.bill().charges().stream())
                .filter(charge -> charge.order() == null)
                .toList();
    }

    void count(Tally tally) {
        sandbox.carriers()
                .forEach(carrier -> tally.add(
                        Tally.Heading.WORK,
                        "labels billed by " + carrier.name(),
                        carrier.bill().charges().size()));
    }

    @Override
    public void close() {
        releaser.interrupt();
        sandbox.close();
    }

    private List<Faults> faults() {
        return Stream.concat(
                        sandbox.carriers().stream().map(CarrierSide::faults),
                        Stream.of(sandbox.stripe().faults(), sandbox.adyen().faults()))
                .toList();
    }
}
