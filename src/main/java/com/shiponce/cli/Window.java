package com.shiponce.cli;

import com.shiponce.console.Console;
import com.shiponce.console.ConsoleHost;
import com.shiponce.core.common.Refusal;

/** Opens the console for a command. */
final class Window {
    /** It warns at every start that JavaFX is on the class path, where we put it on purpose. */
    private static final java.util.logging.Logger JAVAFX_LOG = java.util.logging.Logger.getLogger("javafx");

    private Window() {}

    static Console.Exit open(ConsoleHost host) {
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        try {
            return Console.open(host);
        } catch (UnsupportedOperationException e) { // JavaFX's word for a display or a GTK that is not there.
            throw new Refusal(Refusal.Kind.UNAVAILABLE, "The window cannot be opened: " + e.getMessage() + ".", e);
        }
    }

    static void announce(Shell shell) {
        shell.out().println("The ShipOnce console is open.");
    }
}
