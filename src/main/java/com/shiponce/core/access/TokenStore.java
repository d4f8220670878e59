package com.shiponce.core.access;

import com.shiponce.core.common.Coded;
import com.shiponce.core.common.Digests;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.db.Database;
import java.util.HexFormat;
import java.util.Optional;

/** Finds the caller behind a token. Tokens are long and random, so a plain hash is enough to store. */
public final class TokenStore {
    private final Database database;

    public TokenStore(Database database) {
        this.database = database;
    }

    public Caller authenticate(String token) {
        return database.transact(tx -> Optional.ofNullable(tx.orm().get(TokenRow.class, hash(token))))
                .map(row -> new Caller(row.tenantId, row.name, Coded.parse(Role.class, row.role)))
                .orElseThrow(() -> new Refusal(Refusal.Kind.UNAUTHENTICATED, "The token is wrong, or was revoked."));
    }

    /** Makes a home's own token valid. It is named after its hash, as several homes may share one database. */
    public void installAdmin(int tenant, String token) {
        String hash = hash(token);
        database.run(tx -> tx.update("""
                insert into api_tokens (tenant_id, name, role, hash) values (?, ?, ?, ?)
                on conflict do nothing
                """, tenant, "admin-" + hash.substring(0, 6), Role.ADMIN, hash));
    }

    static String hash(String token) {
        return HexFormat.of().formatHex(Digests.sha256(token));
    }
}
