package com.shiponce.core.endpoints;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries one event to one address. */
public interface EventSender {
    /** The longest that a send may take. */
    Duration TIMEOUT = Duration.ofSeconds(15);

    /** Sends once, signed with each secret. A failure is a receipt too, never an exception. */
    Receipt send(String url, List<String> secrets, String id, String body);

    /**
     * What came of a send.
     *
     * @param status null where no answer came
     * @param error null where the event was taken
     * @param pause how long the receiver wants to be left alone
     * @param gone whether the receiver wants no more events
     */
    record Receipt(@Nullable Integer status, @Nullable String error, Duration pause, boolean gone) {
        public static Receipt unanswered(String error) {
            return new Receipt(null, error, Duration.ZERO, false);
        }

        public boolean taken() {
            return error == null;
        }
    }
}
