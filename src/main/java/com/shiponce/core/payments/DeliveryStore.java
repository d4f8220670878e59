package com.shiponce.core.payments;

import com.shiponce.core.accounts.Account;
import com.shiponce.core.db.Columns;
import com.shiponce.core.db.Tx;
import com.shiponce.core.timeline.StepKind;
import com.shiponce.core.timeline.StepLog;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Keeps events, deliveries and their daily counts. */
public final class DeliveryStore {
    /** Counts of webhooks. */
    public record Totals(long deliveries, long duplicates, long refused) {}

    private DeliveryStore() {}

    public static Totals totals(Tx tx, int tenant) {
        return tx.one(
                """
                select sum(deliveries) as deliveries, sum(duplicates) as duplicates, sum(refused) as refused
                from delivery_days where tenant_id = ?
                """,
                row -> new Totals(row.number("deliveries"), row.number("duplicates"), row.number("refused")),
                tenant);
    }

    public static Totals totals(Tx tx, int tenant, Payment.Key payment) {
        return tx.one(
                """
                select count(*), count(*) filter (where outcome = 'duplicate') as duplicates from deliveries
                where payment_id = ? and account = ? and tenant_id = ? and origin = 'webhook'
                """,
                row -> new Totals(row.number("count"), row.number("duplicates"), 0),
                payment.id(),
                payment.account(),
                tenant);
    }

    public static List<PaymentEvent> notYetKept(Tx tx, Account account, List<PaymentEvent> events) {
        List<String> kept = tx.query(
                "select event_id from provider_events where tenant_id = ? and account = ? and event_id = any(?)",
                row -> row.text("event_id"),
                account.tenant(),
                account.name(),
                events.stream().map(PaymentEvent::id).toList());
        return events.stream().filter(event -> !kept.contains(event.id())).toList();
    }

    public static Optional<Instant> lastReceivedAt(Tx tx, int tenant) {
        return tx.first(
                "select received_at from deliveries where tenant_id = ? and origin = 'webhook' order by request_id desc limit 1",
                row -> row.instant("received_at"),
                tenant);
    }

    /** Stores the events that are new, and gives their keys. Sorted, so that two nodes cannot deadlock on them. */
    static Set<String> keepEvents(Tx tx, int tenant, List<Arrival> arrivals) {
        Map<String, Arrival> distinct = new TreeMap<>();
        arrivals.forEach(arrival -> distinct.putIfAbsent(arrival.eventKey, arrival));
        return new HashSet<>(tx.query(
                """
                        insert into provider_events (tenant_id, account, event_id, request_id, payload)
                        select ?, * from unnest(?, ?, ?, ?)
                        on conflict on constraint one_row_per_event do nothing
                        returning account || '/' || event_id as key
                        """,
                row -> row.text("key"),
                tenant,
                Columns.of(distinct.values())
                        .text(arrival -> arrival.account)
                        .text(arrival -> arrival.event.id())
                        .text(arrival -> arrival.requestId)
                        .bytes(arrival -> arrival.event.payload())));
    }

    static void keep(Tx tx, int tenant, List<Verdict> verdicts, Instant lockedAt, Instant readAt) {
        Instant writtenAt = Instant.now();
        tx.defer(
                """
                with kept as (
                  insert into deliveries (tenant_id, request_id, received_at, account, origin, event_id, event_type, outcome,
                                          payment_id, order_id, amount_minor, currency, steps)
                  select ?, request_id, to_timestamp(millis / 1000.0::float8), account, origin, event_id, type, outcome,
                         payment, case when payment is null then order_id end, minor, currency, steps
                  from unnest(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                    d(request_id, millis, account, origin, event_id, type, outcome, payment, order_id, minor, currency, steps)
                  returning tenant_id, received_at, account, origin, outcome)
                insert into delivery_days as d (tenant_id, day, account, deliveries, duplicates)
                select tenant_id, (received_at at time zone 'UTC')::date, account, count(*), count(*) filter (where outcome = 'duplicate')
                from kept where origin = 'webhook' group by 1, 2, 3 order by 1, 2, 3
                on conflict (tenant_id, day, account) do update
                set deliveries = d.deliveries + excluded.deliveries, duplicates = d.duplicates + excluded.duplicates
                """,
                tenant,
                Columns.of(verdicts)
                        .text(verdict -> verdict.arrival().requestId)
                        .number(verdict -> verdict.arrival().receivedAt.toEpochMilli())
                        .text(verdict -> verdict.arrival().account)
                        .text(verdict -> verdict.arrival().origin.code())
                        .text(verdict -> verdict.arrival().event.id())
                        .text(verdict -> verdict.arrival().event.type())
                        .text(verdict -> verdict.outcome().code())
                        .text(Verdict::payment)
                        .text(verdict -> Optional.ofNullable(
                                        verdict.arrival().event.order())
                                .map(OrderLink::orderId)
                                .orElse(null))
                        .number(verdict ->
                                verdict.amount() == null ? 0 : verdict.amount().minor())
                        .text(verdict -> verdict.amount() == null
                                ? null
                                : verdict.amount().currency())
                        .text(verdict -> steps(verdict, lockedAt, readAt, writtenAt)));
    }

    private static String steps(Verdict verdict, Instant lockedAt, Instant readAt, Instant writtenAt) {
        Arrival arrival = verdict.arrival();
        StepLog steps = new StepLog();
        steps.add(arrival.receivedAt, StepKind.RECEIVED, arrival.event.id());
        steps.add(arrival.verifiedAt, StepKind.VERIFIED, null);
        steps.add(arrival.askForLocks(lockedAt), StepKind.LOCK_REQUESTED, null);
        steps.add(lockedAt, StepKind.LOCKED, null);
        steps.add(readAt, StepKind.READ, null);
        steps.add(writtenAt, lastStep(verdict.outcome()), verdict.detail());
        return steps.toString();
    }

    private static StepKind lastStep(DeliveryOutcome outcome) {
        return switch (outcome) {
            case BOOKED -> StepKind.BOOKED;
            case DUPLICATE -> StepKind.DUPLICATE;
            case NO_MONEY -> StepKind.NO_MONEY;
            case UNMATCHED -> StepKind.UNMATCHED;
            case UNREADABLE -> StepKind.UNREADABLE;
        };
    }
}
