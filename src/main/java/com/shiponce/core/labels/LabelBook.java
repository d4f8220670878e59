package com.shiponce.core.labels;

import com.shiponce.core.accounts.Account;
import com.shiponce.core.calls.Call;
import com.shiponce.core.calls.CallStore;
import com.shiponce.core.calls.PayingCalls;
import com.shiponce.core.carriers.CarrierLabel;
import com.shiponce.core.carriers.RefundState;
import com.shiponce.core.cases.CaseKind;
import com.shiponce.core.common.Money;
import com.shiponce.core.db.Tx;
import com.shiponce.core.outbox.Event;
import com.shiponce.core.outbox.Outbox;
import com.shiponce.core.timeline.StepKind;
import com.shiponce.core.timeline.Trace;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The one place where a carrier's word on a label enters our rows, whether it came as a reply, a lookup or a line of
 * the carrier's bill. Hearing the same thing twice changes nothing.
 */
public final class LabelBook {
    /** What became of a label. */
    public enum Placement {
        KNOWN,
        /** It is now its parcel's label. */
        ADOPTED,
        /** Ours, surplus and never handed over: its void is queued. */
        VOIDING,
        FOR_A_PERSON
    }

    private final PayingCalls calls;
    private final Runnable fileWanted;

    public LabelBook(PayingCalls calls, Runnable fileWanted) {
        this.calls = calls;
        this.fileWanted = fileWanted;
    }

    /** Those of the carrier's labels that tell us something new. */
    public static List<CarrierLabel> news(Tx tx, Account account, List<CarrierLabel> labels) {
        Map<String, Charge> known =
                ChargeStore.byHandles(
                                tx,
                                account,
                                labels.stream().map(CarrierLabel::handle).toList())
                        .stream()
                        .collect(Collectors.toMap(Charge::handle, Function.identity()));
        return labels.stream()
                .filter(label -> !known.containsKey(label.handle())
                        || !known.get(label.handle()).agreesWith(label))
                .toList();
    }

    /** Enters a line of the carrier's bill. It is ours if it carries the reference of one of our attempts. */
    public Placement enterBilled(Tx tx, Account account, CarrierLabel label) {
        Optional<Charge> known = find(tx, account, label);
        Optional<Attempt> ours = Optional.ofNullable(label.reference())
                .flatMap(reference -> AttemptStore.byReference(tx, account.tenant(), reference));
        String orderId = known.map(Charge::orderId)
                .or(() -> ours.map(attempt -> attempt.parcel().order()))
                .orElse(null);
        Trace trace = Trace.ofJob(account.tenant(), "Reconcile", orderId);
        trace.step(StepKind.FOUND, "The carrier's bill lists " + label.trackingNumber());
        Placement placement;
        if (known.isPresent()) {
            placement = hear(tx, trace, ChargeStore.lock(tx, known.get()), label);
        } else if (ours.isPresent()) {
            placement = enter(tx, trace, account, CallStore.lock(tx, ours.get().call()), label);
        } else {
            placement = enterForeign(tx, trace, account, label);
        }
        trace.save(tx);
        return placement;
    }

    /** Enters a label that was made for the attempt behind this call, whose locks are held. */
    Placement enter(Tx tx, Trace trace, Account account, Call call, CarrierLabel label) {
        Optional<Charge> known = find(tx, account, label);
        if (known.isPresent()) {
            return hear(tx, trace, known.get(), label);
        }
        Attempt attempt = AttemptStore.ofCall(tx, call);
        OrderLabels labels =
                OrderLabels.read(tx, account.tenant(), attempt.parcel().order());
        boolean parcelLacksOne = labels.latest(attempt.parcel()).number() == attempt.number()
                && (attempt.state() == Attempt.State.PENDING || attempt.state() == Attempt.State.FAILED)
                && labels.order()
                        .order()
                        .parcel(attempt.parcel().fulfillment(), attempt.parcel().parcel())
                        .isPresent();
        Charge charge =
                ChargeStore.add(tx, account, label, attempt, !parcelLacksOne).orElseThrow();
        endCall(tx, attempt, label);
        if (parcelLacksOne || (attempt.superseded() && attempt.state() == Attempt.State.PENDING)) {
            AttemptStore.setState(tx, attempt, Attempt.State.PURCHASED, null);
        }
        String what = "%s %s, %s, %s".formatted(label.carrier(), label.service(), label.trackingNumber(), label.cost());
        if (parcelLacksOne) {
            trace.step(call.state() == Call.State.SENDING ? StepKind.PURCHASED : StepKind.ADOPTED, what);
            if (call.attention() == Call.Attention.NEEDS_PERSON) {
                LabelCases.close(
                        tx,
                        trace,
                        account.tenant(),
                        CaseKind.NEEDS_RECONCILE,
                        attempt.reference(),
                        "The label was found and adopted: " + what);
            }
            tx.afterCommit(fileWanted);
        } else {
            trace.step(StepKind.SURPLUS, what);
        }
        Placement heard = hear(tx, trace, charge, label);
        Placement placement = parcelLacksOne
                ? Placement.ADOPTED
                : label.refund().meansVoided() ? heard : disposeOfSurplus(tx, trace, account, charge, label);
        LabelProgress.restate(tx, account.tenant(), attempt.parcel().order());
        return placement;
    }

    /** Follows a label that we know to its money: voided, credited, rejected, or used after its void. */
    static Placement hear(Tx tx, Trace trace, Charge charge, CarrierLabel label) {
        ChargeView stored = charge.view();
        RefundState refund = stored.refund().after(label.refund());
        boolean scanned = stored.scanned() || label.scanned();
        if (!charge.agreesWith(label) || !Objects.equals(charge.fileLink(), label.fileLink())) {
            ChargeStore.setCarriersWord(tx, charge, refund, scanned, label.fileLink());
        }
        boolean voided = stored.voidState() == VoidState.VOIDED || refund.meansVoided();
        if (voided && stored.voidState() != VoidState.VOIDED) {
            markVoided(tx, trace, charge);
        }
        boolean ourConcern = charge.orderId() != null || charge.voidCall() != null;
        return voided && ourConcern && LabelCases.followRefund(tx, trace, charge, refund, scanned)
                ? Placement.FOR_A_PERSON
                : Placement.KNOWN;
    }

    private static void markVoided(Tx tx, Trace trace, Charge charge) {
        record Voided(@Nullable String order, String trackingNumber, String carrier, Money cost) {}
        ChargeView label = charge.view();
        ChargeStore.markVoided(tx, charge);
        trace.step(StepKind.VOIDED, "%s; %s is to come back".formatted(label.trackingNumber(), label.cost()));
        LabelCases.closeAllOn(tx, trace, charge, "Label %s was voided.".formatted(label.trackingNumber()));
        if (charge.orderId() != null) {
            OrderLabels labels = OrderLabels.read(tx, charge.tenant(), charge.orderId());
            Attempt attempt = labels.attemptOf(charge);
            boolean lastOfAttempt = labels.chargesOf(attempt).stream()
                    .allMatch(other -> other.view().voidState() == VoidState.VOIDED);
            if (attempt.state() == Attempt.State.PURCHASED && (!label.surplus() || lastOfAttempt)) {
                AttemptStore.setState(tx, attempt, Attempt.State.VOIDED, null);
            }
            LabelProgress.restate(tx, charge.tenant(), charge.orderId());
        }
        if (charge.orderId() != null || charge.voidCall() != null) {
            Outbox.add(
                    tx,
                    charge.tenant(),
                    new Event(
                            Event.Type.LABEL_VOIDED,
                            label.account() + ":" + charge.handle(),
                            charge.orderId(),
                            new Voided(charge.orderId(), label.trackingNumber(), label.carrier(), label.cost())));
        }
    }

    /** A label on another handle does not answer for the call that we sent, so that one stays watched. */
    private static void endCall(Tx tx, Attempt attempt, CarrierLabel label) {
        Preparation preparation = attempt.preparation();
        if (preparation != null && preparation.handle().equals(label.handle())) {
            CallStore.finish(tx, attempt.call(), Call.State.DONE, null);
        } else if (attempt.call().isOpen()) {
            CallStore.watch(tx, attempt.call());
        }
    }

    /** It has only just become known, so its picture never left ShipOnce; but a carrier's scan shows it on a box. */
    private Placement disposeOfSurplus(Tx tx, Trace trace, Account account, Charge charge, CarrierLabel label) {
        if (label.scanned()) {
            LabelCases.openSurplus(tx, trace, charge, "The carrier has scanned it, so it is on a box.");
            return Placement.FOR_A_PERSON;
        }
        ChargeStore.startVoiding(tx, charge, calls.enqueue(tx, account, Voiding.CODE, charge.orderId()));
        trace.step(StepKind.QUEUED, "Void of the surplus label, which was never handed over");
        return Placement.VOIDING;
    }

    private static Placement enterForeign(Tx tx, Trace trace, Account account, CarrierLabel label) {
        Optional<Charge> added = ChargeStore.add(tx, account, label, null, true);
        added.ifPresent(charge -> hear(tx, trace, charge, label));
        if (added.isEmpty() || label.refund().meansVoided()) {
            return Placement.KNOWN;
        }
        LabelCases.openSurplus(
                tx,
                trace,
                added.get(),
                label.reference() == null
                        ? "It carries no reference."
                        : "Its reference, %s, is none of ours.".formatted(label.reference()));
        return Placement.FOR_A_PERSON;
    }

    private static Optional<Charge> find(Tx tx, Account account, CarrierLabel label) {
        return ChargeStore.byHandles(tx, account, List.of(label.handle())).stream()
                .findFirst();
    }
}
