package com.shiponce.core.payments;

import static java.util.Objects.requireNonNull;

import com.shiponce.core.accounts.Account;
import com.shiponce.core.accounts.AccountDirectory;
import com.shiponce.core.accounts.ProviderInfo;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.db.Database;
import com.shiponce.core.db.Poller;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Verifies webhooks on the caller's thread, and passes them on to be committed in groups. */
public final class Intake implements WebhookIntake, AutoCloseable {
    private final Database database;
    private final AccountDirectory accounts;
    private final GroupCommit commits;
    private final Poller refusalWriter = new Poller("refused-webhooks");

    /** Counted in memory and written a few times a second, so that a flood of forgeries costs next to nothing. */
    private final Map<Account, Refused> refused = new ConcurrentHashMap<>();

    private record Refused(long count, String lastReason) {
        Refused plus(Refused later) {
            return new Refused(count + later.count, later.lastReason);
        }
    }

    public Intake(Database database, AccountDirectory accounts) {
        this.database = database;
        this.accounts = accounts;
        this.commits = new GroupCommit(database);
        refusalWriter.start(this::writeRefusals);
    }

    @Override
    public CompletableFuture<DeliveryOutcome> receive(String name, WebhookRequest request) {
        Account account = accounts.find(name)
                .filter(found -> accounts.kindOf(found) == ProviderInfo.Kind.PAYMENTS)
                .orElseThrow(() -> Refusal.notFound("No account takes webhooks at this address."));
        try {
            if (request.body().length > WebhookRequest.MAX_BODY_BYTES) {
                throw new Refusal(Refusal.Kind.TOO_LARGE, "The body is too large: a webhook may have up to 1 MB.");
            }
            PaymentEvent event =
                    accounts.adapter(account, PaymentProvider.class).read(account, request);
            return commits.submit(new Arrival(account, request, event));
        } catch (Refusal refusal) {
            refused.merge(account, new Refused(1, refusal.getMessage()), Refused::plus);
            throw refusal;
        }
    }

    @Override
    public void close() {
        commits.close();
        refusalWriter.close();
    }

    private void writeRefusals() {
        for (Account account : List.copyOf(refused.keySet())) {
            database.run(tx -> {
                Refused since = requireNonNull(refused.remove(account));
                DeliveryStore.countRefused(tx, account, since.count(), since.lastReason());
            });
        }
    }
}
