package com.shiponce.core.access;

import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.db.Database;
import java.security.SecureRandom;
import java.util.HexFormat;

/** {@link Tokens} for one caller. */
public final class TokenService implements Tokens {
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Caller caller;
    private final Database database;

    public TokenService(Caller caller, Database database) {
        this.caller = caller;
        this.database = database;
    }

    @Override
    public Issued create(NewToken wanted) {
        Command command = Command.begin(caller, Permission.ADMINISTER, "Create token");
        byte[] secret = new byte[32];
        RANDOM.nextBytes(secret);
        String token = "so_" + HexFormat.of().formatHex(secret);
        database.run(tx -> {
            int added = tx.update("""
                    insert into api_tokens (tenant_id, name, role, hash) values (?, ?, ?, ?)
                    on conflict (tenant_id, name) do nothing
                    """, caller.tenant(), wanted.name(), wanted.role(), TokenStore.hash(token));
            if (added == 0) {
                throw Refusal.conflict(
                        "A token named %s exists. Revoke it, or pick another name.".formatted(wanted.name()));
            }
            command.audit(tx, wanted.name(), wanted.role().code());
        });
        return new Issued(wanted.name(), wanted.role(), token);
    }

    @Override
    public Revoked revoke(String name) {
        Command command = Command.begin(caller, Permission.ADMINISTER, "Revoke token");
        Checks.id(name, "name", 100);
        database.run(tx -> {
            if (tx.update("delete from api_tokens where tenant_id = ? and name = ?", caller.tenant(), name) == 0) {
                throw Refusal.notFound("There is no token named %s.".formatted(name));
            }
            command.audit(tx, name, null);
        });
        return new Revoked(name);
    }
}
