package com.shiponce.core.cases;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One fact behind a case. {@code requestId} leads to its timeline. */
public record Evidence(Instant at, String text, @Nullable String requestId) {}
