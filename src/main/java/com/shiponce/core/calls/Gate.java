package com.shiponce.core.calls;

import com.shiponce.core.accounts.Account;
import com.shiponce.core.accounts.AccountDirectory;
import com.shiponce.core.accounts.ProviderFailure;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.db.Database;
import com.shiponce.core.db.Row;
import com.shiponce.core.db.Tx;
import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Every API call on an account passes here: it waits for its turn, and what it learns of the account is heeded. */
public final class Gate {
    /** A caller that would wait longer than this is told so, instead of being kept. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(3);

    private static final Duration SHORTEST_HOLD = Duration.ofMillis(250);
    private static final Duration LONGEST_HOLD = Duration.ofHours(1);

    private final Database database;
    private final AccountDirectory accounts;
    private final Map<String, RetryBudget> budgets = new ConcurrentHashMap<>();
    private final Map<String, Instant> heldUntil = new ConcurrentHashMap<>();

    public Gate(Database database, AccountDirectory accounts) {
        this.database = database;
        this.accounts = accounts;
    }

    /** Makes a call that cannot charge, and tries again after a passing failure while the account's budget lasts. */
    public <T> T read(Account account, Supplier<T> call) {
        RetryBudget budget = budgets.computeIfAbsent(account.name(), _ -> new RetryBudget());
        RetryPolicy<T> retries = RetryPolicy.<T>builder()
                .handleIf(thrown ->
                        thrown instanceof ProviderFailure failure && isWorthRetrying(failure) && budget.hasRoom())
                .withDelayFn(context -> Timing.backoff(
                        context.getAttemptCount() - 1,
                        context.<ProviderFailure>getLastException().retryAfter()))
                .withMaxRetries(3)
                .onRetryScheduled(_ -> budget.spend())
                .onSuccess(done -> {
                    if (done.getException() == null) {
                        budget.earn();
                    }
                })
                .build();
        return Failsafe.with(retries).get(() -> once(account, call));
    }

    /** Makes a call that cannot charge, with no second try. */
    public <T> T once(Account account, Supplier<T> call) {
        awaitTurn(account);
        try {
            return call.get();
        } catch (ProviderFailure failure) {
            heed(account, failure);
            throw failure;
        }
    }

    /** Turns are handed out by the database, evenly spaced, so the limit holds for all nodes together. */
    void awaitTurn(Account account) {
        Duration spacing = Duration.ofSeconds(1).dividedBy(account.callsPerSecond());
        do {
            Duration wait = database.autoCommit(tx -> takeTurn(tx, account, spacing));
            if (wait.compareTo(LONGEST_WAIT) > 0) {
                throw new ProviderFailure(
                        ProviderFailure.Kind.THROTTLED,
                        "Account %s has no call to spare for another %d seconds."
                                .formatted(account.name(), wait.toSeconds()),
                        wait,
                        null);
            }
            sleep(wait);
            // A 429 that came while we slept has cancelled the turn.
        } while (Instant.now().isBefore(heldUntil.getOrDefault(account.name(), Instant.MIN)));
    }

    void heed(Account account, ProviderFailure failure) {
        switch (failure.kind()) {
            case THROTTLED ->
                hold(
                        account,
                        Timing.max(
                                SHORTEST_HOLD,
                                failure.retryAfter().compareTo(LONGEST_HOLD) > 0
                                        ? LONGEST_HOLD
                                        : failure.retryAfter()));
            case ACCOUNT_BLOCKED -> accounts.pause(account, failure.getMessage());
            case TRANSIENT, REJECTED -> {}
        }
    }

    public static void sleep(Duration wait) {
        try {
            Thread.sleep(wait);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Refusal(Refusal.Kind.UNAVAILABLE, "ShipOnce is stopping.", e);
        }
    }

    private static boolean isWorthRetrying(ProviderFailure failure) {
        return failure.isPassing() && failure.retryAfter().compareTo(LONGEST_WAIT) <= 0;
    }

    /** The wait for the next free turn. The turn is taken only if that wait is short enough to be kept. */
    private static Duration takeTurn(Tx tx, Account account, Duration spacing) {
        return tx.first(
                        """
                        insert into account_pace as p (tenant_id, account, next_at)
                        values (?, ?, clock_timestamp() + make_interval(secs => ?))
                        on conflict (tenant_id, account) do update
                        set next_at = greatest(p.next_at, clock_timestamp()) + make_interval(secs => ?)
                        where p.next_at <= clock_timestamp() + make_interval(secs => ?)
                        returning next_at, clock_timestamp() as now
                        """,
                        row -> untilNext(row).minus(spacing),
                        account.tenant(),
                        account.name(),
                        spacing,
                        spacing,
                        LONGEST_WAIT)
                .orElseGet(() -> tx.one(
                        "select next_at, clock_timestamp() as now from account_pace where tenant_id = ? and account = ?",
                        row -> Timing.max(untilNext(row), LONGEST_WAIT.plusMillis(1)),
                        account.tenant(),
                        account.name()));
    }

    private static Duration untilNext(Row row) {
        return Duration.between(row.instant("now"), row.instant("next_at"));
    }

    private void hold(Account account, Duration wait) {
        heldUntil.merge(account.name(), Instant.now().plus(wait), (one, other) -> one.isAfter(other) ? one : other);
        database.run(tx -> tx.update("""
                update account_pace set next_at = greatest(next_at, clock_timestamp() + make_interval(secs => ?))
                where tenant_id = ? and account = ?
                """, wait, account.tenant(), account.name()));
    }
}
