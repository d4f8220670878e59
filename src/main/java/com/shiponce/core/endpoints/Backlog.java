package com.shiponce.core.endpoints;

import com.shiponce.core.db.Columns;
import com.shiponce.core.db.Tx;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One endpoint's pending messages. A message that is found behind an earlier one of its order is parked until that one
 * is settled, so no claim looks at it twice, and a claim costs the same however many are waiting.
 *
 * <p>An endpoint's id is unique among tenants. Statements leave the tenant out where the primary key is the wrong index.
 */
final class Backlog {
    private final Tx tx;
    private final int tenant;
    private final long endpoint;

    /** {@code parked} says that messages were set aside, so more may be due than were claimed. */
    record Claim(List<Message> messages, boolean parked) {}

    record Size(long pending, @Nullable Instant oldest) {}

    record Failing(long seq, Instant since) {}

    Backlog(Tx tx, EndpointRow endpoint) {
        this.tx = tx;
        this.tenant = endpoint.tenantId;
        this.endpoint = endpoint.id;
    }

    Claim claimDue(int limit) {
        return claim(candidates("due_at <= now() order by due_at, seq", limit));
    }

    /**
     * One message, due or not. Probes take the newest untried and the oldest in turn, so that a run of events which the endpoint refuses
     * cannot hide that it would take the others.
     */
    Claim claimProbe(int probes) {
        List<Long> found = probes % 2 == 1
                ? candidates("due_at <= now() and tries = 0 order by due_at desc, seq desc", 1)
                : List.of();
        if (found.isEmpty()) {
            found = candidates("due_at < 'infinity' and (due_at <= now() or not leased) order by due_at, seq", 1);
        }
        return claim(found);
    }

    /** Counts a try. A message that is settled already stays so. */
    List<Message> lease(List<Long> seqs) {
        return tx.query("""
                with m as (
                  update endpoint_messages set tries = tries + 1, leased = state = 'pending',
                      due_at = case when state = 'pending' then now() + make_interval(secs => ?) end
                  where tenant_id = ? and endpoint_id = ? and seq = any(?) returning *)
                """ + Message.SELECT, Message::read, Waits.LEASE, tenant, endpoint, array(seqs));
    }

    /** Those of these messages that must wait for an earlier event of their order. */
    List<Long> behindAnother(List<Long> seqs) {
        return tx.query("""
                select seq from endpoint_messages m where tenant_id = ? and endpoint_id = ? and seq = any(?)
                  and seq > (select min(seq) from endpoint_messages
                             where order_id = m.order_id and endpoint_id = m.endpoint_id and state = 'pending')
                """, row -> row.number("seq"), tenant, endpoint, array(seqs));
    }

    /** Ends these messages, and lets the next event of each of their orders go. */
    void settle(List<Message> messages, MessageView.State state) {
        if (messages.isEmpty()) {
            return;
        }
        tx.update("""
                update endpoint_messages set state = ?, due_at = null, leased = false, failing_since = null
                where tenant_id = ? and endpoint_id = ? and seq = any(?)
                """, state, tenant, endpoint, Columns.of(messages).number(Message::seq));
        tx.update("""
                update endpoint_messages set due_at = created_at
                where tenant_id = ? and endpoint_id = ? and due_at = 'infinity' and seq = any(array(
                  select (select min(seq) from endpoint_messages where order_id = o and endpoint_id = ? and state = 'pending')
                  from unnest(?) o))
                """, tenant, endpoint, endpoint, Columns.of(messages).text(Message::orderId));
    }

    /** Does nothing where the message has been settled or claimed again since. */
    void retryLater(Message message) {
        tx.update("""
                update endpoint_messages set due_at = now() + make_interval(secs => ?), leased = false,
                    failed_at = now(), failing_since = coalesce(failing_since, now())
                where tenant_id = ? and endpoint_id = ? and seq = ? and tries = ? and state = 'pending'
                """, Waits.beforeRetry(message.tries()), tenant, endpoint, message.seq(), message.tries());
    }

    /** Ends the waits of the messages that last failed at or after this time. */
    void retryNow(Instant failedSince) {
        tx.update("""
                update endpoint_messages set due_at = created_at
                where endpoint_id = ? and due_at > now() and due_at < 'infinity' and not leased and failed_at >= ?
                """, endpoint, failedSince);
    }

    Size size() {
        return tx.one(
                "select count(*), min(created_at) from endpoint_messages where endpoint_id = ? and due_at is not null",
                row -> new Size(row.number("count"), row.instantOrNull("min")),
                endpoint);
    }

    Optional<Failing> longestFailing() {
        return tx.first("""
                select seq, failing_since from endpoint_messages
                where endpoint_id = ? and failing_since is not null order by failing_since limit 1
                """, row -> new Failing(row.number("seq"), row.instant("failing_since")), endpoint);
    }

    private List<Long> candidates(String conditionAndOrder, int limit) {
        return tx.query(
                "select seq from endpoint_messages where endpoint_id = ? and " + conditionAndOrder + " limit ?",
                row -> row.number("seq"),
                endpoint,
                limit);
    }

    private Claim claim(List<Long> candidates) {
        if (candidates.isEmpty()) {
            return new Claim(List.of(), false);
        }
        List<Long> behind = behindAnother(candidates);
        if (!behind.isEmpty()) {
            tx.update("""
                    update endpoint_messages set due_at = 'infinity', leased = false
                    where tenant_id = ? and endpoint_id = ? and seq = any(?)
                    """, tenant, endpoint, array(behind));
        }
        List<Long> free =
                candidates.stream().filter(seq -> !behind.contains(seq)).toList();
        return new Claim(lease(free).reversed(), !behind.isEmpty());
    }

    private static Columns<Long> array(List<Long> seqs) {
        return Columns.of(seqs).number(Long::longValue);
    }
}
