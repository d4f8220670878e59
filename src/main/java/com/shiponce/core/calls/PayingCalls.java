package com.shiponce.core.calls;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.shiponce.core.accounts.Account;
import com.shiponce.core.accounts.AccountDirectory;
import com.shiponce.core.db.Database;
import com.shiponce.core.db.Poller;
import com.shiponce.core.db.Tx;
import com.shiponce.core.timeline.Trace;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Queues paying calls and works them off, each account in a lane of its own. */
public final class PayingCalls implements AutoCloseable {
    private static final int MAX_IN_FLIGHT_PER_ACCOUNT = 64;

    /** Longer than the usual timeout, so that a restart does not turn a slow purchase into an unknown one. */
    private static final Duration TIME_FOR_REPLIES = Duration.ofSeconds(35);

    private final Database database;
    private final AccountDirectory accounts;
    private final Gate gate;
    private final Poller poller = new Poller("paying-calls");
    private final Map<String, Errand.Kind> kinds = new ConcurrentHashMap<>();

    public PayingCalls(Database database, AccountDirectory accounts, Gate gate) {
        this.database = database;
        this.accounts = accounts;
        this.gate = gate;
    }

    public void start(List<Errand.Kind> known) {
        known.forEach(kind -> kinds.put(kind.code(), kind));
        poller.start(this::claimDueCalls);
    }

    /** Queues a call for the workers of any node. */
    public Call enqueue(Tx tx, Account account, String kind, @Nullable String orderId) {
        tx.afterCommit(poller::wake);
        return CallStore.enqueue(tx, account.tenant(), kind, account.name(), orderId, Duration.ZERO);
    }

    /** Queues a call already leased to this thread, which passes it to {@link #proceed} after the commit. */
    public Call enqueueLeased(Tx tx, Account account, String kind, @Nullable String orderId) {
        return CallStore.enqueue(tx, account.tenant(), kind, account.name(), orderId, Timing.lease(account));
    }

    public void proceed(Call leased, Trace trace) {
        runOf(leased, trace).proceed(false);
    }

    /** Asks the provider now about a call that has been sent. */
    @CanIgnoreReturnValue
    public Call lookUp(Call call, Trace trace) {
        return runOf(call, trace).lookUp();
    }

    @Override
    public void close() {
        poller.close(TIME_FOR_REPLIES);
    }

    private void claimDueCalls() {
        for (CallStore.Waiting waiting : database.autoCommit(CallStore::accountsWithDueCalls)) {
            Account account = accounts.get(waiting.tenant(), waiting.account());
            // No more than a second's calls at once, so that none outwaits its lease for a turn.
            int room = Math.min(account.callsPerSecond(), MAX_IN_FLIGHT_PER_ACCOUNT) - poller.running(account.name());
            if (room > 0) {
                for (Call call : database.autoCommit(tx -> CallStore.claim(tx, waiting, room, Timing.lease(account)))) {
                    poller.run(
                            account.name(),
                            () -> runOf(
                                            call,
                                            Trace.ofJob(
                                                    call.tenant(), kindOf(call).title(), call.orderId()))
                                    .proceed(waiting.paused()));
                }
            }
        }
    }

    private CallRun<?> runOf(Call call, Trace trace) {
        Account account = accounts.get(call.tenant(), call.account());
        Errand<?> errand = database.autoCommit(tx -> kindOf(call).opener().open(tx, account, call));
        return new CallRun<>(database, gate, account, call, errand, trace);
    }

    private Errand.Kind kindOf(Call call) {
        return requireNonNull(kinds.get(call.kind()), call.kind());
    }
}
