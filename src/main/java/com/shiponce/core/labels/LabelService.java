package com.shiponce.core.labels;

import static java.util.Objects.requireNonNullElse;

import com.shiponce.core.access.Caller;
import com.shiponce.core.access.Command;
import com.shiponce.core.access.Permission;
import com.shiponce.core.accounts.Account;
import com.shiponce.core.accounts.ProviderFailure;
import com.shiponce.core.calls.Call;
import com.shiponce.core.calls.CallParts;
import com.shiponce.core.carriers.Carrier;
import com.shiponce.core.carriers.CarrierLabel;
import com.shiponce.core.carriers.LabelFile;
import com.shiponce.core.carriers.Rate;
import com.shiponce.core.carriers.RefundState;
import com.shiponce.core.cases.Cases;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.db.Database;
import com.shiponce.core.timeline.StepKind;
import com.shiponce.core.timeline.Trace;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@link Labels} for one caller. */
public final class LabelService implements Labels {
    private final Caller caller;
    private final CallParts parts;
    private final Database database;
    private final Buying buying;

    public LabelService(Caller caller, CallParts parts) {
        this.caller = caller;
        this.parts = parts;
        this.database = parts.database();
        this.buying = new Buying(caller, parts);
    }

    @Override
    public Rate quote(Buy buy) {
        return buying.quote(buy);
    }

    @Override
    public LabelView buy(Buy buy) {
        return buying.buy(buy);
    }

    @Override
    public LabelView confirmNotBought(Settle command) {
        return buying.confirmNotBought(command);
    }

    @Override
    public LabelView buyAnyway(Settle command) {
        return buying.buyAnyway(command);
    }

    @Override
    public LabelView lookUp(ParcelKey parcel) {
        Command command = Command.begin(caller, Permission.BUY_LABELS, "Look up label");
        Trace trace = Trace.of(command, parcel.order());
        OrderLabels labels = read(parcel);
        var _ = labels.latest(parcel);
        database.run(tx -> command.audit(tx, parcel, null));
        for (Attempt attempt : labels.attemptsOf(parcel)) {
            if (attempt.call().isOpen() && attempt.call().sends() > 0) {
                parts.calls().lookUp(attempt.call(), trace);
            }
            labels.chargesOf(attempt).stream()
                    .filter(charge -> charge.view().refund() != RefundState.CREDITED)
                    .forEach(charge -> refresh(charge, trace));
        }
        return read(parcel).view(parcel);
    }

    @Override
    public LabelView voidLabel(VoidLabel request) {
        Command command = Command.begin(caller, Permission.OVERRULE_LABELS, "Void label");
        ParcelKey parcel = request.key();
        OrderLabels labels = read(parcel);
        int last = labels.latest(parcel).number();
        if (request.attempt() == null && last > 1) {
            throw Refusal.invalid("This parcel has %d attempts. Name the attempt to void.".formatted(last));
        }
        Attempt attempt = labels.attempt(parcel, requireNonNullElse(request.attempt(), 1));
        Charge charge = labels.labelOf(attempt)
                .or(() -> labels.chargesOf(attempt).stream().findFirst())
                .orElseThrow(() -> Refusal.conflict(
                        "Attempt %d is %s, and has no label to void.".formatted(attempt.number(), attempt.status())));
        voidNow(command, charge, request.reason());
        return read(parcel).view(parcel);
    }

    @Override
    public ChargeView voidCharge(long id, Cases.Decision decision) {
        Command command = Command.begin(caller, Permission.OVERRULE_LABELS, "Void label");
        voidNow(command, database.transact(tx -> ChargeStore.get(tx, caller.tenant(), id)), decision.reason());
        return database.transact(tx -> ChargeStore.get(tx, caller.tenant(), id)).view();
    }

    @Override
    public LabelFile preview(ParcelKey parcel) {
        caller.require(Permission.READ_ORDERS);
        return Preview.of(database.snapshot(tx -> {
            OrderLabels labels = OrderLabels.read(tx, caller.tenant(), parcel.order());
            return labels.labelOf(labels.latest(parcel))
                    .flatMap(charge -> LabelFiles.stored(tx, charge))
                    .orElseThrow(() -> Refusal.notFound("No picture is stored for %s.".formatted(parcel)));
        }));
    }

    /** Under the lock that a void takes, so a label is either handed over before its void or not at all. */
    @Override
    public LabelFile handOver(ParcelKey parcel) {
        Command command = Command.begin(caller, Permission.BUY_LABELS, "Hand over label");
        return database.transact(tx -> {
            OrderLabels labels = OrderLabels.lock(tx, caller.tenant(), parcel.order());
            LabelStatus status = labels.latest(parcel).status();
            Charge charge = labels.liveLabel(parcel)
                    .orElseThrow(() ->
                            Refusal.conflict("There is no label to hand over: this one is %s.".formatted(status)));
            labels.stopReason(parcel).ifPresent(reason -> {
                throw Refusal.conflict("This label must not be used. " + reason);
            });
            LabelFile file = LabelFiles.stored(tx, charge)
                    .orElseThrow(() -> Refusal.conflict(
                            "The label is bought, but its picture has not been fetched yet. Try again shortly."));
            tx.update(
                    "insert into label_handovers (tenant_id, charge_id, actor, request_id) values (?, ?, ?, ?)",
                    caller.tenant(),
                    charge.id(),
                    caller.name(),
                    command.requestId());
            command.audit(tx, parcel, charge.view().trackingNumber());
            Trace trace = Trace.of(command, parcel.order());
            trace.step(StepKind.HANDED_OVER, charge.view().trackingNumber());
            trace.save(tx);
            return file;
        });
    }

    /** Commits the intent, which stops hand-overs, and only then asks the carrier. */
    private void voidNow(Command command, Charge seen, @Nullable String reason) {
        Account account = parts.accounts().get(caller.tenant(), seen.view().account());
        Trace trace = Trace.of(command, seen.orderId());
        Optional<Call> call = database.transact(tx -> {
            Charge charge = ChargeStore.lock(tx, seen);
            ChargeView label = charge.view();
            if (label.voidState() != VoidState.NONE) {
                trace.step(
                        StepKind.DUPLICATE, "The void of %s was asked for already".formatted(label.trackingNumber()));
                trace.save(tx);
                return Optional.empty();
            }
            if (label.handedOverAt() != null && reason == null) {
                throw Refusal.conflict("Label %s was handed over to %s, and may be on a box. Give a reason to void it."
                        .formatted(label.trackingNumber(), label.handedOverTo()));
            }
            Call leased = parts.calls().enqueueLeased(tx, account, Voiding.CODE, charge.orderId());
            ChargeStore.startVoiding(tx, charge, leased);
            command.audit(tx, "label " + label.trackingNumber(), reason);
            trace.step(StepKind.QUEUED, "Void of " + label.trackingNumber() + (reason == null ? "" : ": " + reason));
            trace.save(tx);
            return Optional.of(leased);
        });
        call.ifPresent(leased -> parts.calls().proceed(leased, trace));
    }

    /** Learns of a void made on the carrier's site, a scan, or the fate of a refund. */
    private void refresh(Charge charge, Trace trace) {
        Account account = parts.accounts().get(caller.tenant(), charge.view().account());
        Carrier carrier = parts.accounts().adapter(account, Carrier.class);
        trace.step(StepKind.LOOKUP_SENT, null);
        try {
            Optional<CarrierLabel> found = parts.gate().read(account, () -> carrier.lookUp(account, charge.handle()));
            trace.step(
                    found.isPresent() ? StepKind.FOUND : StepKind.NOT_FOUND,
                    charge.view().trackingNumber());
            database.run(tx -> {
                found.ifPresent(label -> LabelBook.hear(tx, trace, ChargeStore.lock(tx, charge), label));
                trace.save(tx);
            });
        } catch (ProviderFailure failure) {
            trace.step(StepKind.LOOKUP_FAILED, failure.getMessage());
            database.run(trace::save);
            throw failure.asRefusal();
        }
    }

    private OrderLabels read(ParcelKey parcel) {
        return database.snapshot(tx -> OrderLabels.read(tx, caller.tenant(), parcel.order()));
    }
}
