package com.shiponce.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a command that lists. */
final class Paging {
    @Option(names = "--limit", paramLabel = "N", description = "Rows to show, up to 1000. Default: 100.")
    @Nullable
    Integer limit;

    @Option(names = "--after", paramLabel = "CURSOR", description = "Go on where the last page ended.")
    @Nullable
    String after;
}
