package com.shiponce.core.payments;

import static java.util.Objects.requireNonNull;

import com.shiponce.core.db.Row;
import com.shiponce.core.db.Tx;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How often, and how soon, providers send an event again; and how fast we answer. */
final class DeliveryFigures {
    private static final List<Long> GAP_BOUNDS_MILLIS =
            List.of(40L, 120L, 1000L, 10_000L, 60_000L, 600_000L, 3_600_000L, 86_400_000L, Long.MAX_VALUE);

    private DeliveryFigures() {}

    static List<Webhooks.DeliveryDay> days(Tx tx, int tenant, Map<String, String> providerByAccount) {
        return tx.query(
                """
                        select *, duplicates::float8 / greatest(deliveries, 1) as rate from delivery_days
                        where tenant_id = ? and day > current_date - 30 order by day desc, account
                        """,
                row -> new Webhooks.DeliveryDay(
                        row.date("day"),
                        row.text("account"),
                        requireNonNull(providerByAccount.get(row.text("account"))),
                        row.number("deliveries"),
                        row.number("duplicates"),
                        Double.parseDouble(row.text("rate")),
                        row.number("refused"),
                        row.textOrNull("last_refusal")),
                tenant);
    }

    /** Two copies may be committed in either order, so each event's copies are sorted by their arrival first. */
    static List<Webhooks.Bucket> gaps(Tx tx, int tenant, @Nullable String account) {
        return histogram(GAP_BOUNDS_MILLIS, tx.query("""
                        with repeats as materialized (
                          select account, event_id, received_at from deliveries
                          where outcome = 'duplicate' and outcome <> 'booked' and tenant_id = ? and origin = 'webhook' and account = coalesce(?, account)
                          order by request_id desc limit 10000),
                        copies as (
                          select * from repeats
                          union all
                          select r.account, r.event_id, first.received_at from (select distinct account, event_id from repeats) r, lateral (
                            select d.received_at from provider_events e
                            join deliveries d on (d.tenant_id, d.request_id) = (e.tenant_id, e.request_id)
                            where (e.tenant_id, e.account, e.event_id) = (?, r.account, r.event_id) and d.origin = 'webhook' limit 1) first)
                        select (extract(epoch from gap) * 1000)::bigint as millis, count(*) from (
                          select received_at, received_at - lag(received_at) over (partition by account, event_id order by received_at) as gap from copies) g
                        where gap is not null and received_at > now() - interval '30 days' group by 1
                        """, DeliveryFigures::count, tenant, account, tenant));
    }

    static List<Webhooks.Bucket> answers(Tx tx, int tenant, @Nullable String account) {
        return histogram(Tallies.ANSWER_BOUNDS_MILLIS, tx.query("""
                        select below_millis - 1 as millis, sum(count) as count from answer_times
                        where tenant_id = ? and day > current_date - 30 and account = coalesce(?, account) group by 1
                        """, DeliveryFigures::count, tenant, account));
    }

    private static Map.Entry<Long, Long> count(Row row) {
        return Map.entry(row.number("millis"), row.number("count"));
    }

    private static List<Webhooks.Bucket> histogram(List<Long> bounds, List<Map.Entry<Long, Long>> countsByMillis) {
        return IntStream.range(0, bounds.size())
                .mapToObj(n -> {
                    long from = n == 0 ? 0 : bounds.get(n - 1);
                    long below = bounds.get(n);
                    long count = countsByMillis.stream()
                            .filter(entry -> entry.getKey() >= from && entry.getKey() < below)
                            .mapToLong(Map.Entry::getValue)
                            .sum();
                    return new Webhooks.Bucket(from, below == Long.MAX_VALUE ? null : below, count);
                })
                .toList();
    }
}
