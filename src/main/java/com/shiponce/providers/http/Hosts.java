package com.shiponce.providers.http;

import com.shiponce.core.accounts.Mode;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/** A carrier's two hosts. Which one is called alone decides whether a label costs money. */
public record Hosts(String test, String live) {
    String of(Mode mode) {
        return mode == Mode.LIVE ? live : test;
    }

    boolean isOf(Mode mode, @Nullable String baseUrl) {
        return baseUrl != null
                && URI.create(baseUrl)
                        .getHost()
                        .equalsIgnoreCase(URI.create(of(mode)).getHost());
    }
}
