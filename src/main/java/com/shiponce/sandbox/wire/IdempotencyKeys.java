package com.shiponce.sandbox.wire;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** A payment provider's memory of the keys it was sent: the same key gets the first answer again, and does no work. */
public final class IdempotencyKeys {
    private final Map<String, Answer.Send> answers = new HashMap<>();

    public synchronized Answer.Send once(Incoming request, Supplier<Answer.Send> work) {
        String key = request.header("Idempotency-Key");
        return key.isEmpty() ? work.get() : answers.computeIfAbsent(key, _ -> work.get());
    }

    /** As a provider may after a day. */
    public synchronized void forget() {
        answers.clear();
    }
}
