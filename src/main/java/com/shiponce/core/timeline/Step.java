package com.shiponce.core.timeline;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One step of one request.
 *
 * @param request what the request was: an event's type, or a name such as "Buy label"
 * @param actor the account that delivered a webhook, the caller of an action, or "ShipOnce" for a job
 */
public record Step(
        Instant at,
        String requestId,
        StepKind step,
        @Nullable String detail,
        RequestKind kind,
        String request,
        String actor,
        @Nullable String order) {}
