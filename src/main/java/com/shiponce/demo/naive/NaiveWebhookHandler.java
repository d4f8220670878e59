package com.shiponce.demo.naive;

import com.fasterxml.jackson.databind.JsonNode;
import com.shiponce.core.db.Database;
import com.shiponce.core.db.Tx;
import com.shiponce.sandbox.wire.Answer;
import com.shiponce.sandbox.wire.Incoming;
import com.shiponce.sandbox.wire.LoopbackServer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Books a payment unless its order is marked paid. That is right for as long as no two requests overlap. */
public final class NaiveWebhookHandler implements AutoCloseable {
    private final LoopbackServer server = new LoopbackServer(0);
    private final Semaphore reads = new Semaphore(0);
    private final Database database;
    private final String order;

    /** Listens for the payment of one unpaid order. Its tables are in a schema of their own. */
    public NaiveWebhookHandler(Database database, String order) {
        this.database = database;
        this.order = order;
        database.run(tx -> {
            tx.update("""
                    create schema if not exists naive;
                    create table if not exists naive.orders (id text primary key, paid boolean not null);
                    create table if not exists naive.ledger (order_id text not null, amount_minor bigint not null)
                    """);
            tx.update("insert into naive.orders values (?, false)", order);
        });
        server.serve(List.of(request -> Optional.of(handle(request))));
    }

    public String url() {
        return server.baseUrl();
    }

    /** Takes the lock on the order's row, as any other writer of it would. */
    public void lockOrder(Tx tx) {
        tx.update("select from naive.orders where id = ? for update", order);
    }

    /** Waits, for a few seconds at most, until so many requests have come and read the order. */
    public void awaitReads(int count) throws InterruptedException {
        boolean _ = reads.tryAcquire(count, 5, TimeUnit.SECONDS);
    }

    /** The amounts of the order's ledger rows. */
    public List<Long> ledger() {
        return database.transact(tx -> tx.query(
                "select amount_minor from naive.ledger where order_id = ?", row -> row.number("amount_minor"), order));
    }

    @Override
    public void close() {
        server.close();
    }

    private Answer handle(Incoming request) {
        JsonNode payment = request.json(JsonNode.class).at("/data/object");
        String id = payment.at("/metadata/order_id").asText();
        database.run(tx -> {
            boolean paid = tx.one("select paid from naive.orders where id = ?", row -> row.flag("paid"), id);
            reads.release();
            if (!paid) {
                tx.update("update naive.orders set paid = true where id = ?", id);
                tx.update(
                        "insert into naive.ledger values (?, ?)",
                        id,
                        payment.path("amount_received").asLong());
            }
        });
        return Answer.json(200, Map.of("received", true));
    }
}
