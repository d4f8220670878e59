package com.shiponce.core.labels;

import com.shiponce.core.accounts.Account;
import com.shiponce.core.accounts.AccountDirectory;
import com.shiponce.core.calls.Call;
import com.shiponce.core.calls.Errand;
import com.shiponce.core.calls.Gate;
import com.shiponce.core.calls.Outcome;
import com.shiponce.core.carriers.Carrier;
import com.shiponce.core.carriers.CarrierLabel;
import com.shiponce.core.carriers.Offer;
import com.shiponce.core.carriers.Rate;
import com.shiponce.core.cases.CaseKind;
import com.shiponce.core.cases.Evidence;
import com.shiponce.core.common.Json;
import com.shiponce.core.db.Tx;
import com.shiponce.core.orders.OrderStore;
import com.shiponce.core.timeline.StepKind;
import com.shiponce.core.timeline.Trace;
import java.util.List;
import java.util.Optional;

/** The paying call that buys one attempt's label: create the shipment, store its id, buy on that id. */
public final class Purchase implements Errand<CarrierLabel> {
    static final String CODE = "label_purchase";

    private final Gate gate;
    private final LabelBook book;
    private final Carrier carrier;
    private final Account account;
    private final Attempt attempt;

    private Purchase(Gate gate, LabelBook book, Carrier carrier, Account account, Attempt attempt) {
        this.gate = gate;
        this.book = book;
        this.carrier = carrier;
        this.account = account;
        this.attempt = attempt;
    }

    public static Errand.Kind kind(AccountDirectory accounts, Gate gate, LabelBook book) {
        return new Errand.Kind(
                CODE,
                "Purchase",
                (tx, account, call) -> new Purchase(
                        gate, book, accounts.adapter(account, Carrier.class), account, AttemptStore.ofCall(tx, call)));
    }

    @Override
    public String prepare(Trace trace) {
        Offer offer = gate.read(
                account, () -> carrier.offer(account, attempt.request().shipment()));
        Rate rate = attempt.request().choose(offer);
        trace.step(
                StepKind.PREPARED,
                "Shipment %s, %s %s at %s".formatted(offer.handle(), rate.carrier(), rate.service(), rate.price()));
        return Json.write(new Preparation(offer.handle(), rate));
    }

    @Override
    public Optional<String> obstacle(Tx tx) {
        return attempt.request()
                .obstacle(OrderStore.get(tx, account.tenant(), attempt.parcel().order()), attempt.parcel());
    }

    @Override
    public Outcome<CarrierLabel> send(String stored) {
        Preparation preparation = Preparation.parse(stored);
        return carrier.buy(account, attempt.request().shipment(), preparation.handle(), preparation.rate());
    }

    @Override
    public Optional<CarrierLabel> lookUp(String stored) {
        return carrier.lookUp(account, Preparation.parse(stored).handle());
    }

    @Override
    public boolean isSafeToRepeat(Call call) {
        return carrier.refusesSecondBuy();
    }

    @Override
    public void succeeded(Tx tx, Trace trace, Call call, CarrierLabel label) {
        var _ = book.enter(tx, trace, account, call, label);
    }

    @Override
    public void refused(Tx tx, Trace trace, String reason) {
        Attempt now = AttemptStore.ofCall(tx, attempt.call());
        if (now.state() == Attempt.State.PENDING) {
            AttemptStore.setState(tx, now, Attempt.State.FAILED, reason);
            LabelCases.close(
                    tx,
                    trace,
                    account.tenant(),
                    CaseKind.NEEDS_RECONCILE,
                    now.reference(),
                    "The carrier's refusal came late. Nothing was charged.");
            LabelProgress.restate(tx, account.tenant(), now.parcel().order());
        }
    }

    @Override
    public void needsPerson(Tx tx, Trace trace, List<Evidence> evidence) {
        LabelCases.openUnknownPurchase(tx, trace, AttemptStore.ofCall(tx, attempt.call()), evidence);
        LabelProgress.restate(tx, account.tenant(), attempt.parcel().order());
    }
}
