package com.shiponce.node;

import java.net.URI;

/**
 * The process that runs a home, as it describes itself to those that would join it.
 *
 * @param name what a person would call it, such as "shiponce serve"
 */
public record Instance(String name, long pid, URI url) {
    boolean isAlive() {
        return ProcessHandle.of(pid).isPresent();
    }

    @Override
    public String toString() {
        return "%s (process %d) at %s".formatted(name, pid, url);
    }
}
