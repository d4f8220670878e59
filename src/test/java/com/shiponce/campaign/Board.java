package com.shiponce.campaign;

import com.shiponce.core.db.Database;
import com.shiponce.core.db.Row;
import com.shiponce.core.labels.LabelStatus;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** What the operators see of their orders. One query answers all who wait, so that watching costs the nodes nothing. */
final class Board {
    /**
     * A parcel's latest attempt.
     *
     * @param inDoubt its purchase or its void was sent, and has no answer
     * @param charge its label's id, or 0
     * @param file its picture's state, or null while there is no label
     */
    record Seen(
            String order,
            int parcel,
            int attempt,
            String reference,
            LabelStatus status,
            boolean inDoubt,
            long charge,
            String trackingNumber,
            String file,
            boolean voiding,
            boolean voidNeedsPerson) {}

    private final Map<String, CompletableFuture<List<Seen>>> waiting = new ConcurrentHashMap<>();
    private final Database database;

    Board(Database database) {
        this.database = database;
    }

    /** The order's parcels by number, as they are at some moment after this call. */
    List<Seen> next(String order) {
        var answer = new CompletableFuture<List<Seen>>();
        waiting.put(order, answer);
        return answer.orTimeout(1, TimeUnit.MINUTES).join();
    }

    void refresh() {
        Map<String, CompletableFuture<List<Seen>>> asked = new HashMap<>();
        List.copyOf(waiting.keySet()).forEach(order -> asked.put(order, waiting.remove(order)));
        Map<String, List<Seen>> seen = database.transact(tx -> tx.query("""
                select l.order_id, l.parcel_no, l.attempt_no, l.status, a.reference, c.id, c.tracking_number, c.file_state,
                       c.void_state = 'voiding' as voiding, p.state = 'unknown' as in_doubt, p.attention = 'needs_person' as needs_person
                from shipment_labels l
                cross join lateral (select reference, call_id from label_attempts
                  where (tenant_id, idem_key, attempt_no) = (l.tenant_id, l.idem_key, l.attempt_no) limit 1) a
                left join lateral (select * from label_charges
                  where (tenant_id, idem_key, attempt_no) = (l.tenant_id, l.idem_key, l.attempt_no) and not surplus limit 1) c on true
                cross join lateral (select state, attention from paying_calls
                  where (tenant_id, id) = (l.tenant_id, coalesce(c.void_call_id, a.call_id)) limit 1) p
                where l.order_id = any(?) order by l.parcel_no
                """, Board::read, asked.keySet())).stream()
                .collect(Collectors.groupingBy(Seen::order));
        asked.forEach((order, answer) -> answer.complete(seen.getOrDefault(order, List.of())));
    }

    private static Seen read(Row row) {
        return new Seen(
                row.text("order_id"),
                row.integer("parcel_no"),
                row.integer("attempt_no"),
                row.text("reference"),
                LabelStatus.valueOf(row.text("status")),
                row.flag("in_doubt"),
                row.number("id"),
                row.textOrNull("tracking_number"),
                row.textOrNull("file_state"),
                row.flag("voiding"),
                row.flag("needs_person"));
    }
}
