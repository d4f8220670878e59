package com.shiponce.sandbox.wire;

import java.util.Optional;

/** One protocol that the sandbox speaks. */
public interface Side {
    /** Empty where the request is for another side. May block, as a provider that hangs does. */
    Optional<Answer> answer(Incoming request) throws InterruptedException;
}
