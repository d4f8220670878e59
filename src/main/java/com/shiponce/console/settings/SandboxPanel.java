package com.shiponce.console.settings;

import com.shiponce.core.common.Money;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The controls of a sandbox. They are called off the UI thread, and only once the services are up. */
public interface SandboxPanel {
    List<Fault> faults();

    void switchFault(String name, boolean on);

    /** The newest lines of the carrier's own bill, newest first. */
    List<BillLine> bill();

    List<Scene> scenes();

    /** Plays a scene to its end. */
    Played play(String name);

    /** Something that a provider can be made to do wrong. Its name is shown as its title. */
    record Fault(String name, String description, boolean on) {}

    /**
     * One label that the carrier charged for.
     *
     * @param state a word or two, such as "charged" or "refunded"
     */
    record BillLine(Instant at, String reference, String trackingNumber, Money amount, String state) {}

    /** A short story that can be played, such as "Deliver a webhook twice". Its name is shown as its title. */
    record Scene(String name, String description) {}

    /**
     * How a scene ended.
     *
     * @param order the order whose timeline shows it
     */
    record Played(String sentence, @Nullable String order) {}
}
