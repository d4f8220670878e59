package com.shiponce.core.reconcile;

import static java.util.Objects.requireNonNullElse;

import com.shiponce.core.accounts.Account;
import com.shiponce.core.accounts.ProviderFailure;
import com.shiponce.core.calls.Call;
import com.shiponce.core.calls.CallEvidence;
import com.shiponce.core.calls.CallParts;
import com.shiponce.core.common.Page;
import com.shiponce.core.timeline.Trace;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** For a carrier with no billed list, all that can be compared: each purchase that is unknown, or still watched. */
final class UnknownLookups implements Comparison<Call> {
    private static final int PAGE = 5;

    private final CallParts parts;
    private final Account account;
    private final Run run;
    private int found;
    private int stillUnknown;

    UnknownLookups(CallParts parts, Account account, Run run) {
        this.parts = parts;
        this.account = account;
        this.run = run;
    }

    @Override
    public Page<Call> page(@Nullable String after) {
        return Page.of(
                parts.database()
                        .transact(tx -> tx.query(
                                "select *, now() from paying_calls where account = ? and tenant_id = ? and state = 'unknown' and id > ? order by id limit ?",
                                Call::read,
                                account.name(),
                                account.tenant(),
                                Page.number(after, 0),
                                PAGE + 1)),
                PAGE,
                Call::id);
    }

    @Override
    public Duration pauseBetweenPages() {
        return Duration.ZERO;
    }

    @Override
    public void take(List<Call> calls) {
        for (Call call : calls) {
            Call now = run.preview()
                    ? call
                    : parts.calls().lookUp(call, Trace.ofJob(call.tenant(), "Reconcile", call.orderId()));
            if (now.state() == Call.State.UNKNOWN
                    && !run.preview()
                    && !parts.database().transact(tx -> CallEvidence.wasLastLookupAnswered(tx, now))) {
                throw new ProviderFailure(
                        ProviderFailure.Kind.TRANSIENT, requireNonNullElse(now.note(), "A lookup failed."));
            }
            found += now.isOpen() || call.attention() == Call.Attention.WATCHED ? 0 : 1;
            stillUnknown += now.isOpen() && now.attention() != Call.Attention.WATCHED ? 1 : 0;
        }
    }

    @Override
    public Result conclude(BooleanSupplier mayGoOn) {
        return new Result(found, 0, stillUnknown);
    }
}
