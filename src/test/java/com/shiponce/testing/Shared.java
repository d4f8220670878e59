package com.shiponce.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.shiponce.core.common.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Recordings and samples that are not the project's own. Tests read them where they lie, and skip without them. */
public final class Shared {
    private Shared() {}

    /** A file or folder under {@code SHIPONCE_SHARED}, or else under {@code ../shared}. */
    public static Path path(String relative) {
        Path path = Path.of(requireNonNullElse(System.getenv("SHIPONCE_SHARED"), "../shared"), relative);
        assumeTrue(Files.exists(path), () -> path + " is not on this machine");
        return path;
    }

    public static byte[] bytes(String relative) {
        try {
            return Files.readAllBytes(path(relative));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static JsonNode json(String relative) {
        return Json.read(new String(bytes(relative), UTF_8), JsonNode.class);
    }
}
