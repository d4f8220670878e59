package com.shiponce.core.timeline;

import com.shiponce.core.db.Row;
import com.shiponce.core.db.Tx;
import java.util.Comparator;
import java.util.List;

/** Reads the steps of actions, jobs and webhooks as one list, oldest first. */
public final class StepQueries {
    private static final String REQUESTS = """
            select request_id, kind, name, actor, nullif(order_id, '') as order_id, steps from requests r
            """;
    private static final String DELIVERIES = """
            select d.request_id, case d.origin when 'webhook' then 'webhook' when 'replay' then 'action' else 'job' end,
                   d.event_type || case d.origin when 'webhook' then '' else ' (' || d.origin || ')' end,
                   d.account, coalesce(p.order_id, d.order_id), d.steps
            from deliveries d left join payments p on (p.tenant_id, p.account, p.id) = (d.tenant_id, d.account, d.payment_id)
            """;

    private StepQueries() {}

    /** A delivery belongs to the order that its payment is linked to now, even if it came before that was known. */
    static List<Step> ofOrder(Tx tx, int tenant, String orderId) {
        return steps(
                tx,
                REQUESTS + "where r.tenant_id = ? and r.order_id = ? union all "
                        + DELIVERIES + "where p.tenant_id = ? and p.order_id = ? union all "
                        + DELIVERIES + "where d.tenant_id = ? and d.order_id = ?",
                tenant,
                orderId,
                tenant,
                orderId,
                tenant,
                orderId);
    }

    static List<Step> ofRequest(Tx tx, int tenant, String requestId) {
        return steps(
                tx,
                REQUESTS + "where r.tenant_id = ? and r.request_id = ? union all " + DELIVERIES
                        + "where d.tenant_id = ? and d.request_id = ?",
                tenant,
                requestId,
                tenant,
                requestId);
    }

    public static List<Step> ofCall(Tx tx, int tenant, long callId) {
        return steps(tx, REQUESTS + "where r.tenant_id = ? and r.call_id = ?", tenant, callId);
    }

    private static List<Step> steps(Tx tx, String sql, Object... arguments) {
        return tx.query(sql, StepQueries::stepsOf, arguments).stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparing(Step::at).thenComparing(Step::requestId))
                .toList();
    }

    private static List<Step> stepsOf(Row row) {
        String requestId = row.text("request_id");
        RequestKind kind = row.code("kind", RequestKind.class);
        String name = row.text("name");
        String actor = row.text("actor");
        String order = row.textOrNull("order_id");
        return StepLog.parse(row.text("steps")).stream()
                .map(entry -> new Step(entry.at(), requestId, entry.step(), entry.detail(), kind, name, actor, order))
                .toList();
    }
}
