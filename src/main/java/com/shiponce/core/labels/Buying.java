package com.shiponce.core.labels;

import static java.util.Objects.requireNonNullElse;

import com.shiponce.core.access.Caller;
import com.shiponce.core.access.Command;
import com.shiponce.core.access.Permission;
import com.shiponce.core.accounts.Account;
import com.shiponce.core.accounts.ProviderFailure;
import com.shiponce.core.calls.Call;
import com.shiponce.core.calls.CallParts;
import com.shiponce.core.calls.CallStore;
import com.shiponce.core.carriers.Carrier;
import com.shiponce.core.carriers.Rate;
import com.shiponce.core.cases.CaseBook;
import com.shiponce.core.cases.CaseKind;
import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Money;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.db.Tx;
import com.shiponce.core.orders.OrderStore;
import com.shiponce.core.timeline.StepKind;
import com.shiponce.core.timeline.Trace;
import org.jspecify.annotations.Nullable;

/** The commands that start an attempt or settle an unknown one. */
final class Buying {
    private final Caller caller;
    private final CallParts parts;

    Buying(Caller caller, CallParts parts) {
        this.caller = caller;
        this.parts = parts;
    }

    Rate quote(Labels.Buy buy) {
        caller.require(Permission.BUY_LABELS);
        ParcelKey parcel = buy.key();
        Account account = parts.accounts().carrierAccount(caller.tenant(), buy.account());
        PurchaseRequest request = parts.database()
                .transact(tx -> PurchaseRequest.of(
                        tx, caller.tenant(), OrderStore.get(tx, caller.tenant(), parcel.order()), parcel, null, null));
        Carrier carrier = parts.accounts().adapter(account, Carrier.class);
        try {
            return request.choose(parts.gate().read(account, () -> carrier.offer(account, request.shipment())));
        } catch (ProviderFailure failure) {
            throw failure.asRefusal();
        }
    }

    LabelView buy(Labels.Buy buy) {
        Command command = Command.begin(caller, Permission.BUY_LABELS, "Buy label");
        ParcelKey parcel = buy.key();
        Checks.range(buy.replaces(), "replaces", 1, Integer.MAX_VALUE);
        Account account = parts.accounts().carrierAccount(caller.tenant(), buy.account());
        return underLock(command, parcel, (tx, trace, labels) -> {
            int last = labels.findLatest(parcel).map(Attempt::number).orElse(0);
            int replaces = requireNonNullElse(buy.replaces(), 0);
            if (replaces < last) {
                trace.step(StepKind.DUPLICATE, "Attempt %d exists; nothing more was bought".formatted(last));
                return;
            }
            if (replaces > 0) {
                LabelStatus status = labels.attempt(parcel, replaces).status();
                if (status != LabelStatus.FAILED && status != LabelStatus.VOIDED) {
                    throw Refusal.conflict(
                            "Attempt %d is %s. Only a FAILED or VOIDED one can be replaced, so nothing was bought."
                                    .formatted(last, status));
                }
            }
            labels.order().requireVersion(buy.orderVersion());
            addAttempt(tx, trace, labels, parcel, last + 1, account, buy.maxPrice());
            command.audit(tx, parcel, "attempt %d on %s".formatted(last + 1, account.name()));
        });
    }

    LabelView confirmNotBought(Labels.Settle settle) {
        Command command = Command.begin(caller, Permission.OVERRULE_LABELS, "Confirm not bought");
        return underLock(command, settle.key(), (tx, trace, labels) -> {
            Attempt attempt = labels.attempt(settle.key(), settle.attempt());
            if (attempt.state() != Attempt.State.FAILED) {
                String decision = "%s confirmed that no label was bought: %s".formatted(caller.name(), settle.reason());
                decide(tx, command, trace, attempt, decision);
                AttemptStore.setState(tx, attempt, Attempt.State.FAILED, decision);
            }
        });
    }

    LabelView buyAnyway(Labels.Settle settle) {
        Command command = Command.begin(caller, Permission.OVERRULE_LABELS, "Buy anyway");
        ParcelKey parcel = settle.key();
        String accountName = settle.account() != null
                ? settle.account()
                : parts.database()
                        .transact(tx -> OrderLabels.read(tx, caller.tenant(), parcel.order())
                                .attempt(parcel, settle.attempt())
                                .call()
                                .account());
        Account account = parts.accounts().carrierAccount(caller.tenant(), accountName);
        return underLock(command, parcel, (tx, trace, labels) -> {
            Attempt attempt = labels.attempt(parcel, settle.attempt());
            if (!attempt.superseded()) {
                decide(
                        tx,
                        command,
                        trace,
                        attempt,
                        "%s chose to buy anyway: %s".formatted(caller.name(), settle.reason()));
                AttemptStore.supersede(tx, attempt);
                addAttempt(tx, trace, labels, parcel, attempt.number() + 1, account, null);
            }
        });
    }

    /** Records a person's word on an unknown attempt. Its call is never sent again, and is still looked up. */
    private void decide(Tx tx, Command command, Trace trace, Attempt attempt, String decision) {
        if (attempt.superseded() || attempt.status() != LabelStatus.NEEDS_RECONCILE) {
            throw Refusal.conflict("Attempt %d is %s, not waiting for a decision. Nothing was done."
                    .formatted(attempt.number(), attempt.superseded() ? "replaced already" : attempt.status()));
        }
        CallStore.watch(tx, CallStore.lock(tx, attempt.call()));
        CaseBook.closeByDecision(tx, caller, CaseKind.NEEDS_RECONCILE, attempt.reference(), decision);
        trace.step(StepKind.DECIDED, decision);
        command.audit(tx, attempt.parcel(), decision);
    }

    private void addAttempt(
            Tx tx,
            Trace trace,
            OrderLabels labels,
            ParcelKey parcel,
            int number,
            Account account,
            @Nullable Money maxPrice) {
        String reference = parts.references().of("SO", caller.tenant(), parcel.idemKey(), number);
        PurchaseRequest request = PurchaseRequest.of(tx, caller.tenant(), labels.order(), parcel, reference, maxPrice);
        Call call = parts.calls().enqueue(tx, account, Purchase.CODE, parcel.order());
        AttemptStore.add(tx, parcel, number, request, call, caller.name());
        trace.step(
                StepKind.QUEUED,
                "Attempt %d for parcel %d on %s, reference %s"
                        .formatted(number, parcel.parcel(), account.name(), reference));
    }

    private LabelView underLock(Command command, ParcelKey parcel, Change change) {
        Trace trace = Trace.of(command, parcel.order());
        return parts.database().transact(tx -> {
            trace.step(StepKind.LOCK_REQUESTED, null);
            OrderLabels labels = OrderLabels.lock(tx, caller.tenant(), parcel.order());
            trace.step(StepKind.LOCKED, null);
            change.make(tx, trace, labels);
            trace.save(tx);
            return LabelProgress.restate(tx, caller.tenant(), parcel.order()).view(parcel);
        });
    }

    private interface Change {
        void make(Tx tx, Trace trace, OrderLabels labels);
    }
}
