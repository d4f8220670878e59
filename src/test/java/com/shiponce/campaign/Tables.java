package com.shiponce.campaign;

import com.shiponce.core.db.Database;
import com.shiponce.core.db.Row;
import com.shiponce.core.ledger.TransactionKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads what ShipOnce has recorded, once the work is over. */
final class Tables {
    private static final String LABELS = """
            select c.order_id, c.tracking_number, c.surplus, c.void_state = 'voided' as voided,
              (select reference from label_attempts a where (a.tenant_id, a.idem_key, a.attempt_no) = (c.tenant_id, c.idem_key, c.attempt_no)),
              exists (select from label_handovers h where (h.tenant_id, h.charge_id) = (c.tenant_id, c.id)) as handed_over, c.id
            from label_charges c
            """;

    private final Database database;
    private final Set<String> overridden;
    private final Set<String> voidedByPeople;
    private final Set<String> inOpenCases;

    Tables(Database database) {
        this.database = database;
        overridden = texts("""
                select substring(detail from '\\w+$') as text from audit where action in ('Buy anyway', 'Confirm not bought', 'Reship')""");
        voidedByPeople = texts(
                "select string_to_table(substring(subject from 7), ', ') as text from audit where action = 'Void label'");
        inOpenCases = texts("""
                select subject::json ->> 'label' as text from cases where closed_at is null and kind in ('duplicate_label', 'unknown_label')""");
    }

    Map<String, Recorded> of(List<String> orders) {
        return database.snapshot(tx -> {
            Map<String, Recorded> found = new HashMap<>();
            tx.query(
                    "select id, paid_minor from orders where tenant_id = 1 and id = any(?)",
                    row -> found.put(
                            row.text("id"),
                            new Recorded(new HashMap<>(), new HashMap<>(), new HashMap<>(), row.number("paid_minor"))),
                    orders);
            tx.query(
                    """
                    select order_id, parcel_no, a.attempt_no, reference
                    from shipment_labels join label_attempts a using (tenant_id, idem_key) where order_id = any(?)""",
                    row -> found.get(row.text("order_id"))
                            .attempts()
                            .put(
                                    row.text("reference"),
                                    new Recorded.Try(
                                            row.integer("parcel_no"),
                                            row.integer("attempt_no"),
                                            overridden.contains(row.text("reference")))),
                    orders);
            tx.query(
                    LABELS + "where c.order_id = any(?)",
                    row -> found.get(row.text("order_id")).rows().put(row.text("tracking_number"), label(row)),
                    orders);
            tx.query(
                    """
                    select p.order_id, p.id, t.kind, t.amount_minor from payments p
                    join transactions t on (t.tenant_id, t.account, t.payment_id) = (p.tenant_id, p.account, p.id) where p.order_id = any(?)""",
                    row -> found.get(row.text("order_id"))
                            .ledger()
                            .computeIfAbsent(row.text("id"), _ -> new ArrayList<>())
                            .add(row.code("kind", TransactionKind.class).sign() * Math.abs(row.number("amount_minor"))),
                    orders);
            return found;
        });
    }

    /** The labels that no order has, by tracking number. */
    Map<String, Recorded.LabelRow> foreignLabels() {
        Map<String, Recorded.LabelRow> rows = new HashMap<>();
        database.run(tx -> tx.query(
                LABELS + "where c.order_id is null", row -> rows.put(row.text("tracking_number"), label(row))));
        return rows;
    }

    /** What a worker or a person still has to do. A call that is only watched is not among it. */
    static List<String> unfinished(Database database) {
        return database.transact(tx -> tx.query("""
                select format('The %s of order %s is %s: %s', kind, order_id, state, note) as text from paying_calls
                where state in ('queued', 'sending', 'unknown') and attention <> 'watched'
                union all select format('A parcel of order %s is %s', order_id, status) from shipment_labels where status <> 'PURCHASED'
                union all select format('Label %s of order %s is being voided or fetched', tracking_number, order_id) from label_charges
                where void_state = 'voiding' or (void_state = 'none' and file_state = 'wanted')
                union all select format('A reconcile of %s is running', account) from reconcile_runs where state = 'running'
                union all select format('Order %s has an open %s case', order_id, kind) from cases
                where closed_at is null and kind in ('needs_reconcile', 'void_unknown', 'refund_unknown', 'account_paused')
                union all select format('Payment %s has no order', id) from payments where waiting_since is not null
                """, row -> row.text("text")));
    }

    void count(Tally tally) {
        database.run(tx -> tx.query("""
                select 'ledger rows' as what, count(*) from transactions
                union all select 'calls that were in doubt', count(*) from paying_calls where unknown_since is not null
                union all select 'shipments of several pieces', count(*) from (select from label_attempts group by call_id having count(*) > 1) several
                union all select 'surplus labels of ours, ' || case void_state when 'voided' then 'voided' else 'standing' end, count(*)
                  from label_charges where surplus and order_id is not null group by 1
                union all select 'cases of ' || kind || case when closed_at is null then ', open' else ', closed' end, count(*) from cases group by 1
                union all select 'reconciles that ended ' || state, count(*) from reconcile_runs group by 1
                """, row -> Map.entry(row.text("what"), row.number("count")))
                .forEach(line -> tally.add(Tally.Heading.FOUND, line.getKey(), line.getValue())));
    }

    private Recorded.LabelRow label(Row row) {
        return new Recorded.LabelRow(
                row.textOrNull("reference"),
                row.flag("surplus"),
                row.flag("voided"),
                voidedByPeople.contains(row.text("tracking_number")),
                row.flag("handed_over"),
                inOpenCases.contains(row.text("id")));
    }

    private Set<String> texts(String query) {
        return Set.copyOf(database.transact(tx -> tx.query(query, row -> row.text("text"))));
    }
}
