package com.shiponce.sandbox.faults;

import com.shiponce.sandbox.wire.Ids;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The access tokens that a provider has handed out and still honours. */
public final class AccessTokens {
    private final Map<String, Boolean> used = new ConcurrentHashMap<>();

    public String issue() {
        String token = Ids.next("token");
        used.put(token, false);
        return token;
    }

    public boolean accepts(String token) {
        return used.replace(token, true) != null;
    }

    /** Ends their life early. One that has yet to be used is spared, as no real token dies on its way to its first call. */
    public void expire() {
        used.values().removeIf(Boolean::booleanValue);
    }
}
