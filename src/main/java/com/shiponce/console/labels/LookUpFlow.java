package com.shiponce.console.labels;

import com.shiponce.console.kit.Prompt;
import com.shiponce.console.kit.Session;
import com.shiponce.console.kit.Status;
import com.shiponce.console.kit.Tone;
import com.shiponce.console.labels.ParcelFlow.Planned;
import com.shiponce.core.labels.LabelView;
import com.shiponce.core.labels.ParcelKey;
import com.shiponce.core.labels.VoidState;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Asks the carrier about each parcel that was ever bought for. It cannot spend, so it asks no question first. */
public final class LookUpFlow {
    private LookUpFlow() {}

    public static void start(Session session, List<String> orders, Predicate<ParcelKey> wanted) {
        ParcelFlow<LabelView> flow = new ParcelFlow<>(session, "lookup.title", label -> Parcels.name(label.key()));
        session.frame().ask(flow.prompt);
        flow.plan(
                orders,
                order -> order.labels().stream()
                        .filter(label -> wanted.test(label.key()))
                        .map(LookUpFlow::planned)
                        .toList(),
                "lookup.nothing",
                labels -> flow.carryOut(
                        labels,
                        "lookup.busy",
                        label -> List.of(
                                result(label, session.services().labels().lookUp(label.key())))));
    }

    private static Planned<LabelView> planned(LabelView label) {
        return new Planned<>(
                new Prompt.Line(
                        Tone.NEUTRAL,
                        Parcels.name(label.key()),
                        Status.ofParcel(label.status()).word(),
                        ""),
                Optional.of(label));
    }

    private static Result result(LabelView before, LabelView after) {
        boolean changed = before.status() != after.status();
        boolean voiding = Parcels.charge(after)
                .filter(charge -> charge.voidState() == VoidState.VOIDING)
                .isPresent();
        return Result.of(
                after,
                switch (after.status()) {
                    case PENDING, NEEDS_RECONCILE -> Ending.STILL_UNKNOWN;
                    case PURCHASED -> voiding ? Ending.VOID_AWAITED : changed ? Ending.FOUND : Ending.UNCHANGED;
                    case FAILED -> changed ? Ending.NOT_BOUGHT : Ending.UNCHANGED;
                    case VOIDED -> changed ? Ending.VOIDED : Ending.UNCHANGED;
                });
    }
}
