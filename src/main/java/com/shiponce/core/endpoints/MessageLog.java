package com.shiponce.core.endpoints;

import static java.util.Objects.requireNonNullElse;

import com.shiponce.core.common.Json;
import com.shiponce.core.common.Page;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.db.Columns;
import com.shiponce.core.db.Row;
import com.shiponce.core.db.Tx;
import com.shiponce.core.outbox.Event;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one endpoint was sent, and how it answered. */
final class MessageLog {
    private static final int ATTEMPTS_SHOWN = 20;

    private final Tx tx;
    private final EndpointRow endpoint;

    private record Test(String endpoint) {}

    MessageLog(Tx tx, EndpointRow endpoint) {
        this.tx = tx;
        this.endpoint = endpoint;
    }

    /** A test goes to this endpoint alone, and is never pending: it is tried once. */
    long addTest() {
        String type = Event.Type.ENDPOINT_TEST.wireName();
        return tx.one(
                """
                with event as (insert into outbox (tenant_id, id, type, data) values (?, ?, ?, ?) returning *)
                insert into endpoint_messages (tenant_id, endpoint_id, seq, event_id, state, due_at)
                select tenant_id, ?, seq, id, 'dropped', null from event returning seq
                """,
                row -> row.number("seq"),
                endpoint.tenantId,
                type + ":" + UUID.randomUUID(),
                type,
                Json.write(new Test(endpoint.name)),
                endpoint.id);
    }

    void addAttempts(List<Sent> sends) {
        tx.update(
                """
                insert into endpoint_attempts (tenant_id, endpoint_id, seq, number, at, status, millis, error)
                select ?, ?, seq, number, at::timestamptz, nullif(status, 0), millis, error
                from unnest(?, ?, ?, ?, ?, ?) a(seq, number, at, status, millis, error)
                """,
                endpoint.tenantId,
                endpoint.id,
                Columns.of(sends)
                        .number(sent -> sent.message().seq())
                        .number(sent -> sent.message().tries())
                        .text(sent -> sent.at().toString())
                        .number(sent -> requireNonNullElse(sent.receipt().status(), 0))
                        .number(sent -> sent.took().toMillis())
                        .text(sent -> sent.receipt().error()));
    }

    Message find(long seq) {
        return tx.first(
                        "with m as (select * from endpoint_messages where tenant_id = ? and endpoint_id = ? and seq = ?) "
                                + Message.SELECT,
                        Message::read,
                        endpoint.tenantId,
                        endpoint.id,
                        seq)
                .orElseThrow(
                        () -> Refusal.notFound("The endpoint %s has no message %d.".formatted(endpoint.name, seq)));
    }

    MessageView view(long seq) {
        return withAttempts(List.of(find(seq))).getFirst();
    }

    Page<MessageView> page(boolean pendingOnly, @Nullable String order, int limit, long before) {
        List<Message> messages = tx.query(
                """
                with m as (select * from endpoint_messages where tenant_id = ? and endpoint_id = ? and seq < ? and %s and %s
                           order by seq desc limit ?)
                """.formatted(
                                        order == null ? "?::text is null" : "order_id = ?",
                                        pendingOnly ? "due_at is not null" : "true")
                        + Message.SELECT,
                Message::read,
                endpoint.tenantId,
                endpoint.id,
                before,
                order,
                limit + 1);
        return Page.of(withAttempts(messages), limit, MessageView::id);
    }

    void erase() {
        tx.update(
                "delete from endpoint_attempts where tenant_id = ? and endpoint_id = ?",
                endpoint.tenantId,
                endpoint.id);
        tx.update(
                "delete from endpoint_messages where tenant_id = ? and endpoint_id = ?",
                endpoint.tenantId,
                endpoint.id);
    }

    private List<MessageView> withAttempts(List<Message> messages) {
        Map<Long, List<MessageView.Try>> attempts = tx
                .query(
                        """
                        select a.* from unnest(?) m(seq), lateral (
                          select * from endpoint_attempts where tenant_id = ? and endpoint_id = ? and seq = m.seq
                          order by number desc limit ?) a
                        order by number desc
                        """,
                        row -> Map.entry(row.number("seq"), attempt(row)),
                        Columns.of(messages).number(Message::seq),
                        endpoint.tenantId,
                        endpoint.id,
                        ATTEMPTS_SHOWN)
                .stream()
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
        return messages.stream()
                .map(message -> message.view(attempts.getOrDefault(message.seq(), List.of())))
                .toList();
    }

    private static MessageView.Try attempt(Row row) {
        return new MessageView.Try(
                row.integer("number"),
                row.instant("at"),
                row.has("status") ? row.integer("status") : null,
                row.number("millis"),
                row.textOrNull("error"));
    }
}
