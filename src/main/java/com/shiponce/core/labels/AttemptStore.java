package com.shiponce.core.labels;

import com.shiponce.core.calls.Call;
import com.shiponce.core.common.Json;
import com.shiponce.core.db.Columns;
import com.shiponce.core.db.Row;
import com.shiponce.core.db.Tx;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads and writes {@code shipment_labels} and the attempts under them. Writers hold the order's lock. */
public final class AttemptStore {
    private static final String SELECT = """
            select c.*, now(), l.fulfillment_id, l.parcel_no, a.attempt_no, a.state as attempt_state, a.superseded,
                   a.reference, a.request, a.failure, a.requested_by, a.requested_at
            from shipment_labels l
            join label_attempts a on (a.tenant_id, a.idem_key) = (l.tenant_id, l.idem_key)
            join paying_calls c on (c.tenant_id, c.id) = (a.tenant_id, a.call_id)
            """;

    private AttemptStore() {}

    public static Map<LabelStatus, Long> countByStatus(Tx tx, int tenant) {
        Map<LabelStatus, Long> counts = new EnumMap<>(LabelStatus.class);
        EnumSet.allOf(LabelStatus.class).forEach(status -> counts.put(status, 0L));
        tx.query(
                        "select status, count(*) from shipment_labels where tenant_id = ? group by status",
                        row -> Map.entry(row.code("status", LabelStatus.class), row.number("count")),
                        tenant)
                .forEach(count -> counts.put(count.getKey(), count.getValue()));
        return counts;
    }

    static List<Attempt> ofOrder(Tx tx, int tenant, String orderId) {
        return tx.query(
                SELECT
                        + "where l.tenant_id = ? and l.order_id = ? order by l.fulfillment_id, l.parcel_no, a.attempt_no",
                AttemptStore::read,
                tenant,
                orderId);
    }

    static List<Attempt> ofCall(Tx tx, Call call) {
        return tx.query(
                SELECT + "where a.tenant_id = ? and a.call_id = ? order by l.parcel_no",
                AttemptStore::read,
                call.tenant(),
                call.id());
    }

    static Optional<Attempt> byReference(Tx tx, int tenant, String reference) {
        return tx.first(SELECT + "where a.tenant_id = ? and a.reference = ?", AttemptStore::read, tenant, reference);
    }

    static Set<String> ordersWithLabels(Tx tx, int tenant, Collection<String> orderIds) {
        return orderIds.isEmpty()
                ? Set.of()
                : Set.copyOf(tx.query(
                        "select order_id from shipment_labels where order_id = any(?) and tenant_id = ?",
                        row -> row.text("order_id"),
                        orderIds,
                        tenant));
    }

    static void add(Tx tx, ParcelKey parcel, int number, PurchaseRequest request, Call call, String requestedBy) {
        tx.update("""
                insert into shipment_labels (tenant_id, idem_key, order_id, fulfillment_id, parcel_no, attempt_no, status)
                values (?, ?, ?, ?, ?, ?, 'PENDING')
                on conflict on constraint one_row_per_parcel do update set attempt_no = excluded.attempt_no, status = 'PENDING'
                """, call.tenant(), parcel.idemKey(), parcel.order(), parcel.fulfillment(), parcel.parcel(), number);
        tx.update(
                """
                insert into label_attempts (tenant_id, idem_key, attempt_no, call_id, reference, request, requested_by)
                values (?, ?, ?, ?, ?, ?, ?)
                """,
                call.tenant(),
                parcel.idemKey(),
                number,
                call.id(),
                request.ownPiece().reference(),
                Json.write(request),
                requestedBy);
    }

    static void setState(Tx tx, Attempt attempt, Attempt.State state, @Nullable String failure) {
        tx.update(
                "update label_attempts set state = ?, failure = ? where tenant_id = ? and idem_key = ? and attempt_no = ?",
                state,
                failure,
                attempt.call().tenant(),
                attempt.parcel().idemKey(),
                attempt.number());
    }

    static void supersede(Tx tx, Attempt attempt) {
        tx.update(
                "update label_attempts set superseded = true where tenant_id = ? and idem_key = ? and attempt_no = ?",
                attempt.call().tenant(),
                attempt.parcel().idemKey(),
                attempt.number());
    }

    /** Gives each parcel's row the status of its latest attempt. */
    static void setStatuses(Tx tx, int tenant, String orderId, Collection<Attempt> latest) {
        tx.update(
                """
                update shipment_labels l set status = s.status from unnest(?, ?) s(idem_key, status)
                where l.tenant_id = ? and l.order_id = ? and l.idem_key = s.idem_key and l.status <> s.status
                """,
                Columns.of(latest)
                        .text(attempt -> attempt.parcel().idemKey())
                        .text(attempt -> attempt.status().name()),
                tenant,
                orderId);
    }

    private static Attempt read(Row row) {
        return new Attempt(
                new ParcelKey(row.text("order_id"), row.text("fulfillment_id"), row.integer("parcel_no")),
                row.integer("attempt_no"),
                row.code("attempt_state", Attempt.State.class),
                row.flag("superseded"),
                row.text("reference"),
                row.json("request", PurchaseRequest.class),
                row.textOrNull("failure"),
                row.text("requested_by"),
                row.instant("requested_at"),
                Call.read(row));
    }
}
