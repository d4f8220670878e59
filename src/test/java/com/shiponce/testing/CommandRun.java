package com.shiponce.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.shiponce.cli.Cli;
import com.shiponce.cli.Shell;
import com.shiponce.core.common.Json;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;

/** What one command line did, run in this process. */
public record CommandRun(int exitCode, String out, String err) {
    public static CommandRun of(Map<String, String> environment, String input, String... args) {
        var out = new StringWriter();
        var err = new StringWriter();
        var shell = new Shell(
                environment,
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new PrintWriter(out),
                new PrintWriter(err));
        int exitCode = Cli.run(shell, args);
        return new CommandRun(exitCode, out.toString(), err.toString());
    }

    /** Checks the exit code, and gives all that was printed. */
    public String exits(int expected) {
        assertThat(exitCode).as("%s%s", out, err).isEqualTo(expected);
        assertThat(err).doesNotContain("\tat ");
        return out + err;
    }

    public JsonNode json() {
        return Json.read(out, JsonNode.class);
    }
}
