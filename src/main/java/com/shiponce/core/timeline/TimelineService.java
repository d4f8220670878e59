package com.shiponce.core.timeline;

import static java.util.Objects.requireNonNullElse;

import com.shiponce.core.access.Caller;
import com.shiponce.core.access.Permission;
import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Page;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.db.Database;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@link Timeline} for one caller. */
public final class TimelineService implements Timeline {
    private final Caller caller;
    private final Database database;

    public TimelineService(Caller caller, Database database) {
        this.caller = caller;
        this.database = database;
    }

    @Override
    public Page<Step> ofOrder(String orderId, @Nullable Integer limit, @Nullable String after) {
        caller.require(Permission.READ_BOOKS);
        Checks.id(orderId, "id", 100);
        List<Step> steps = database.transact(tx -> StepQueries.ofOrder(tx, caller.tenant(), orderId));
        return page(steps, limit, after, "There is no order %s, and no payment names it.".formatted(orderId));
    }

    @Override
    public Page<Step> ofRequest(String requestId, @Nullable Integer limit, @Nullable String after) {
        caller.require(Permission.READ_BOOKS);
        Checks.id(requestId, "requestId", 100);
        List<Step> steps = database.transact(tx -> StepQueries.ofRequest(tx, caller.tenant(), requestId));
        return page(steps, limit, after, "No steps were recorded for request %s.".formatted(requestId));
    }

    /** The cursor is the number of steps already given. */
    private static Page<Step> page(List<Step> steps, @Nullable Integer limit, @Nullable String after, String ifNone) {
        if (steps.isEmpty()) {
            throw Refusal.notFound(ifNone);
        }
        int from = Math.clamp(Page.number(after, 0), 0, steps.size());
        int to = Math.min(steps.size(), from + Page.limit(requireNonNullElse(limit, Page.MAX_LIMIT)));
        return new Page<>(List.copyOf(steps.subList(from, to)), to < steps.size() ? Integer.toString(to) : null);
    }
}
