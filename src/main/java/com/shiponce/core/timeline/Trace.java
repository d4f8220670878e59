package com.shiponce.core.timeline;

import static java.util.Objects.requireNonNullElse;

import com.shiponce.core.access.Caller;
import com.shiponce.core.access.Command;
import com.shiponce.core.common.RequestIds;
import com.shiponce.core.db.Columns;
import com.shiponce.core.db.Tx;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps of one action or job on one order, gathered as they happen and saved with the change that they made. */
public final class Trace {
    /** The actor of background work. */
    public static final String SYSTEM = "ShipOnce";

    private final int tenant;
    private final String requestId;
    private final RequestKind kind;
    private final String name;
    private final String actor;
    private final @Nullable String orderId;
    private final StepLog steps = new StepLog();
    private @Nullable Long callId;

    private Trace(int tenant, String requestId, RequestKind kind, String name, String actor, @Nullable String orderId) {
        this.tenant = tenant;
        this.requestId = requestId;
        this.kind = kind;
        this.name = name;
        this.actor = actor;
        this.orderId = orderId;
    }

    public static Trace of(Command command, @Nullable String orderId) {
        Caller caller = command.caller();
        Trace trace = new Trace(
                caller.tenant(), command.requestId(), RequestKind.ACTION, command.name(), caller.name(), orderId);
        trace.steps.add(command.receivedAt(), StepKind.RECEIVED, null);
        return trace;
    }

    public static Trace ofJob(int tenant, String name, @Nullable String orderId) {
        Trace trace = new Trace(tenant, RequestIds.currentOrNext(), RequestKind.JOB, name, SYSTEM, orderId);
        trace.step(StepKind.RECEIVED, null);
        return trace;
    }

    public String requestId() {
        return requestId;
    }

    public void step(StepKind step, @Nullable String detail) {
        steps.add(Instant.now(), step, detail);
    }

    /** Files the steps under a paying call too, so that its case can quote them. */
    public void concernsCall(long id) {
        callId = id;
    }

    public void save(Tx tx) {
        saveAll(tx, List.of(this));
    }

    /** Saving a trace again adds its newer steps to the same row. */
    public static void saveAll(Tx tx, Collection<Trace> traces) {
        tx.defer(
                """
                insert into requests (tenant_id, request_id, order_id, kind, name, actor, call_id, steps)
                select tenant, request_id, order_id, kind, name, actor, nullif(call_id, 0), steps
                from unnest(?, ?, ?, ?, ?, ?, ?, ?) t(tenant, request_id, order_id, kind, name, actor, call_id, steps)
                on conflict (tenant_id, request_id, order_id) do update
                set call_id = coalesce(excluded.call_id, requests.call_id),
                    steps = case when starts_with(excluded.steps, requests.steps) then excluded.steps
                                 else requests.steps || excluded.steps end
                """,
                Columns.of(traces)
                        .number(trace -> trace.tenant)
                        .text(trace -> trace.requestId)
                        .text(trace -> requireNonNullElse(trace.orderId, ""))
                        .text(trace -> trace.kind.code())
                        .text(trace -> trace.name)
                        .text(trace -> trace.actor)
                        .number(trace -> requireNonNullElse(trace.callId, 0L))
                        .text(trace -> trace.steps.toString()));
    }
}
