package com.shiponce.core.labels;

import com.shiponce.core.accounts.Account;
import com.shiponce.core.calls.Call;
import com.shiponce.core.carriers.CarrierLabel;
import com.shiponce.core.carriers.RefundState;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.db.Locks;
import com.shiponce.core.db.Row;
import com.shiponce.core.db.Tx;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads and writes {@code label_charges}. */
final class ChargeStore {
    private static final String SELECT = """
            select c.*, h.at as handed_over_at, h.actor as handed_over_to from label_charges c
            left join lateral (select at, actor from label_handovers
                               where (tenant_id, charge_id) = (c.tenant_id, c.id) order by id limit 1) h on true
            """;

    private ChargeStore() {}

    static Charge get(Tx tx, int tenant, long id) {
        return tx.first(SELECT + "where c.tenant_id = ? and c.id = ?", ChargeStore::read, tenant, id)
                .orElseThrow(() -> Refusal.notFound("There is no label %d.".formatted(id)));
    }

    /** Takes the lock of its order, or its row if it has none, and reads it as it is now. */
    static Charge lock(Tx tx, Charge charge) {
        if (charge.orderId() != null) {
            Locks.ORDERS.take(tx, charge.tenant(), charge.orderId());
        } else {
            tx.update(
                    "select from label_charges where tenant_id = ? and id = ? for no key update",
                    charge.tenant(),
                    charge.id());
        }
        return get(tx, charge.tenant(), charge.id());
    }

    static List<Charge> ofOrder(Tx tx, int tenant, String orderId) {
        return tx.query(
                SELECT + "where c.tenant_id = ? and c.order_id = ? order by c.id", ChargeStore::read, tenant, orderId);
    }

    static Optional<Charge> ofVoidCall(Tx tx, Call call) {
        return tx.first(
                SELECT + "where c.tenant_id = ? and c.void_call_id = ?", ChargeStore::read, call.tenant(), call.id());
    }

    /** Any of the tenant's accounts counts, because two of them may hold keys to the same account at the carrier. */
    static List<Charge> byHandles(Tx tx, Account account, Collection<String> handles) {
        return tx.query(
                SELECT + "where c.handle = any(?) and c.provider = ? and c.tenant_id = ?",
                ChargeStore::read,
                handles,
                account.provider(),
                account.tenant());
    }

    /** Empty if another transaction has added it meanwhile. */
    static Optional<Charge> add(
            Tx tx, Account account, CarrierLabel label, @Nullable Attempt attempt, boolean surplus) {
        return tx.first(
                """
                        insert into label_charges (tenant_id, provider, account, handle, order_id, idem_key, attempt_no, surplus,
                            tracking_number, carrier, service, cost_minor, currency, bought_at, void_by, file_state, file_link, file_due_at)
                        values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, case when ? then now() end)
                        on conflict on constraint one_row_per_label do nothing
                        returning *, null as handed_over_at, null as handed_over_to
                        """,
                ChargeStore::read,
                account.tenant(),
                account.provider(),
                attempt == null ? account.name() : attempt.call().account(),
                label.handle(),
                attempt == null ? null : attempt.parcel().order(),
                attempt == null ? null : attempt.parcel().idemKey(),
                attempt == null ? null : attempt.number(),
                surplus,
                label.trackingNumber(),
                label.carrier(),
                label.service(),
                label.cost().minor(),
                label.cost().currency(),
                label.boughtAt(),
                label.voidBy(),
                surplus ? Charge.FileState.UNWANTED : Charge.FileState.WANTED,
                label.fileLink(),
                !surplus);
    }

    static void setCarriersWord(Tx tx, Charge charge, RefundState refund, boolean scanned, @Nullable String fileLink) {
        tx.update(
                "update label_charges set refund = ?, scanned = ?, file_link = coalesce(?, file_link) where tenant_id = ? and id = ?",
                refund,
                scanned,
                fileLink,
                charge.tenant(),
                charge.id());
    }

    static void startVoiding(Tx tx, Charge charge, Call call) {
        tx.update(
                "update label_charges set void_state = 'voiding', void_call_id = ?, void_refusal = null where tenant_id = ? and id = ?",
                call.id(),
                charge.tenant(),
                charge.id());
    }

    static void refuseVoid(Tx tx, Charge charge, String reason) {
        tx.update(
                "update label_charges set void_state = 'none', void_refusal = ? where tenant_id = ? and id = ?",
                reason,
                charge.tenant(),
                charge.id());
    }

    static void markVoided(Tx tx, Charge charge) {
        tx.update(
                "update label_charges set void_state = 'voided', void_refusal = null, file_due_at = null where tenant_id = ? and id = ?",
                charge.tenant(),
                charge.id());
    }

    static Charge read(Row row) {
        return new Charge(
                row.integer("tenant_id"),
                row.text("handle"),
                row.textOrNull("order_id"),
                row.textOrNull("idem_key"),
                row.integer("attempt_no"),
                row.has("void_call_id") ? row.number("void_call_id") : null,
                row.code("file_state", Charge.FileState.class),
                row.textOrNull("file_link"),
                row.integer("file_tries"),
                new ChargeView(
                        row.number("id"),
                        row.text("account"),
                        row.text("tracking_number"),
                        row.text("carrier"),
                        row.text("service"),
                        row.money("cost_minor"),
                        row.instant("bought_at"),
                        row.flag("surplus"),
                        row.code("void_state", VoidState.class),
                        row.textOrNull("void_refusal"),
                        row.code("refund", RefundState.class),
                        row.instantOrNull("void_by"),
                        row.flag("scanned"),
                        row.instantOrNull("handed_over_at"),
                        row.textOrNull("handed_over_to")));
    }
}
