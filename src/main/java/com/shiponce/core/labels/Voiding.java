package com.shiponce.core.labels;

import com.shiponce.core.accounts.Account;
import com.shiponce.core.accounts.AccountDirectory;
import com.shiponce.core.accounts.ProviderFailure;
import com.shiponce.core.calls.Call;
import com.shiponce.core.calls.Errand;
import com.shiponce.core.calls.Gate;
import com.shiponce.core.calls.Outcome;
import com.shiponce.core.carriers.Carrier;
import com.shiponce.core.carriers.CarrierLabel;
import com.shiponce.core.cases.CaseKind;
import com.shiponce.core.cases.Evidence;
import com.shiponce.core.db.Tx;
import com.shiponce.core.timeline.Trace;
import java.util.List;
import java.util.Optional;

/** The call that voids one label. Repeating it is harmless, and "void already" counts as success. */
public final class Voiding implements Errand<CarrierLabel> {
    static final String CODE = "label_void";

    private final Gate gate;
    private final Carrier carrier;
    private final Account account;
    private final Charge charge;

    private Voiding(Gate gate, Carrier carrier, Account account, Charge charge) {
        this.gate = gate;
        this.carrier = carrier;
        this.account = account;
        this.charge = charge;
    }

    public static Errand.Kind kind(AccountDirectory accounts, Gate gate) {
        return new Errand.Kind(
                CODE,
                "Void",
                (tx, account, call) -> new Voiding(
                        gate,
                        accounts.adapter(account, Carrier.class),
                        account,
                        ChargeStore.ofVoidCall(tx, call).orElseThrow()));
    }

    @Override
    public Optional<String> obstacle(Tx tx) {
        return ChargeStore.lock(tx, charge).view().voidState() == VoidState.VOIDED
                ? Optional.of("The label is void already.")
                : Optional.empty();
    }

    /** Carriers have no reliable word for "void already", so a refusal stands only once a lookup agrees with it. */
    @Override
    public Outcome<CarrierLabel> send(String preparation) {
        Outcome<CarrierLabel> outcome = carrier.voidLabel(account, charge.handle());
        if (!(outcome instanceof Outcome.Refused<CarrierLabel>(String reason))) {
            return outcome;
        }
        try {
            return gate.read(account, () -> lookUp(preparation))
                    .<Outcome<CarrierLabel>>map(Outcome.Done::new)
                    .orElse(outcome);
        } catch (ProviderFailure failure) {
            return failure.kind() == ProviderFailure.Kind.REJECTED
                    ? outcome
                    : new Outcome.Unknown<>(
                            "Refused (%s), but whether it was void already could not be checked".formatted(reason));
        }
    }

    @Override
    public Optional<CarrierLabel> lookUp(String preparation) {
        return carrier.lookUp(account, charge.handle())
                .filter(label -> label.refund().meansVoided());
    }

    @Override
    public boolean isSafeToRepeat(Call call) {
        return true;
    }

    @Override
    public boolean refusalCoversEarlierSends() {
        return true;
    }

    @Override
    public void succeeded(Tx tx, Trace trace, Call call, CarrierLabel label) {
        var _ = LabelBook.hear(tx, trace, ChargeStore.lock(tx, charge), label);
    }

    @Override
    public void refused(Tx tx, Trace trace, String reason) {
        Charge now = ChargeStore.lock(tx, charge);
        if (now.view().voidState() != VoidState.VOIDING) {
            return;
        }
        ChargeStore.refuseVoid(tx, now, reason);
        LabelCases.close(tx, trace, CaseKind.VOID_UNKNOWN, now, "The carrier refused the void: " + reason);
        if (now.view().surplus()) {
            LabelCases.openSurplus(tx, trace, now, "The carrier refused to void it: " + reason);
        }
        if (now.orderId() != null) {
            LabelProgress.restate(tx, now.tenant(), now.orderId());
        }
    }

    @Override
    public void needsPerson(Tx tx, Trace trace, List<Evidence> evidence) {
        Charge now = ChargeStore.lock(tx, charge);
        if (now.view().voidState() == VoidState.VOIDING) {
            LabelCases.openUnknownVoid(tx, trace, now, evidence);
        }
    }
}
