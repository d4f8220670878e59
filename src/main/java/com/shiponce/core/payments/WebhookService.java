package com.shiponce.core.payments;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.shiponce.core.access.Caller;
import com.shiponce.core.access.Permission;
import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Page;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.db.Database;
import com.shiponce.core.db.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@link Webhooks} for one caller. */
public final class WebhookService implements Webhooks {
    private static final String SELECT = """
            select d.*, coalesce(d.order_id, (select p.order_id from payments p
                where (p.tenant_id, p.account, p.id) = (d.tenant_id, d.account, d.payment_id))) as for_order
            from deliveries d where d.tenant_id = ?
            """;

    private final Caller caller;
    private final Database database;

    public WebhookService(Caller caller, Database database) {
        this.caller = caller;
        this.database = database;
    }

    @Override
    public Page<Delivery> deliveries(
            @Nullable DeliveryOutcome outcome, @Nullable Integer limit, @Nullable String after) {
        caller.require(Permission.READ_BOOKS);
        int size = Page.limit(limit);
        // Spelled out, so that the planner can see when the index of the rarer outcomes applies.
        String filter = outcome == null ? "" : "and d.outcome = '%s' ".formatted(outcome.code());
        String before = requireNonNullElse(Checks.text(after, "after", 100), "~");
        List<Delivery> rows = database.transact(tx -> tx.query(
                SELECT + filter + "and d.request_id < ? order by d.request_id desc limit ?",
                WebhookService::read,
                caller.tenant(),
                before,
                size + 1));
        return Page.of(rows, size, Delivery::requestId);
    }

    @Override
    public DeliveryDetail delivery(String requestId) {
        caller.require(Permission.READ_BOOKS);
        return database.transact(tx -> {
            Delivery delivery = tx.first(
                            SELECT + "and d.request_id = ?",
                            WebhookService::read,
                            caller.tenant(),
                            Checks.id(requestId, "requestId", 100))
                    .orElseThrow(() -> Refusal.notFound("There is no delivery %s.".formatted(requestId)));
            return new DeliveryDetail(
                    delivery,
                    tx.one(
                            "select payload from provider_events where tenant_id = ? and account = ? and event_id = ?",
                            row -> new String(row.bytes("payload"), UTF_8),
                            caller.tenant(),
                            delivery.account(),
                            delivery.eventId()));
        });
    }

    @Override
    public Page<DeliveryDay> days() {
        caller.require(Permission.READ_BOOKS);
        return Page.whole(database.transact(tx -> tx.query(
                "select * from delivery_days where tenant_id = ? and day > current_date - 30 order by day desc, account",
                row -> new DeliveryDay(
                        row.date("day"),
                        row.text("account"),
                        row.number("deliveries"),
                        row.number("duplicates"),
                        row.number("refused"),
                        row.textOrNull("last_refusal")),
                caller.tenant())));
    }

    private static Delivery read(Row row) {
        return new Delivery(
                row.text("request_id"),
                row.instant("received_at"),
                row.text("account"),
                row.text("event_id"),
                row.text("event_type"),
                row.code("outcome", DeliveryOutcome.class),
                row.textOrNull("payment_id"),
                row.textOrNull("for_order"),
                row.has("currency") ? row.money("amount_minor") : null);
    }
}
