package com.shiponce;

import com.shiponce.cli.Cli;
import com.shiponce.cli.Shell;

/** The program's entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Labels are drawn with AWT, which must not open the display: JavaFX has it.
        System.setProperty("java.awt.headless", "true");
        System.exit(Cli.run(Shell.ofThisProcess(), args));
    }
}
