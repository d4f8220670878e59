package com.shiponce.providers.http;

import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * What lets one request in.
 *
 * @param secret the part of the headers that no message may quote
 * @param giveUp is told of a 401, and answers whether a new pass may fare better
 */
record Pass(Map<String, String> headers, String secret, BooleanSupplier giveUp) {
    @Override
    public String toString() {
        return "Pass";
    }
}
