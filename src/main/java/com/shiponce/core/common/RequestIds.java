package com.shiponce.core.common;

import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import org.slf4j.MDC;

/** Ids of webhooks, actions and jobs. They sort by time, so one index serves both look-up and "newest first". */
public final class RequestIds {
    /** The key under which log lines carry the id. */
    public static final String LOG_KEY = "requestId";

    private static final HexFormat HEX = HexFormat.of();
    private static final ScopedValue<String> CURRENT = ScopedValue.newInstance();

    private RequestIds() {}

    public static String next() {
        return "req_" + HEX.toHexDigits(System.currentTimeMillis()).substring(5)
                + HEX.toHexDigits(ThreadLocalRandom.current().nextLong()).substring(3);
    }

    /** The id of the request that this thread is serving, or a new one where it serves none. */
    public static String currentOrNext() {
        return CURRENT.isBound() ? CURRENT.get() : next();
    }

    /** Runs work as a request: its timeline steps and its log lines get this id. */
    public static <T, X extends Throwable> T within(String requestId, ScopedValue.CallableOp<T, X> work) throws X {
        String outer = MDC.get(LOG_KEY);
        MDC.put(LOG_KEY, requestId);
        try {
            return ScopedValue.where(CURRENT, requestId).call(work);
        } finally {
            MDC.put(LOG_KEY, outer);
        }
    }
}
