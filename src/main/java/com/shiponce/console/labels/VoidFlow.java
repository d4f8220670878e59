package com.shiponce.console.labels;

import com.shiponce.console.kit.Formats;
import com.shiponce.console.kit.Prompt;
import com.shiponce.console.kit.Session;
import com.shiponce.console.kit.Tone;
import com.shiponce.console.kit.Words;
import com.shiponce.console.labels.ParcelFlow.Planned;
import com.shiponce.core.common.Money;
import com.shiponce.core.labels.ChargeView;
import com.shiponce.core.labels.LabelStatus;
import com.shiponce.core.labels.LabelView;
import com.shiponce.core.labels.Labels;
import com.shiponce.core.labels.ParcelKey;
import com.shiponce.core.labels.VoidState;
import com.shiponce.core.overview.OrderDetail;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what the labels cost, takes a reason where one has left ShipOnce, and voids exactly those attempts. */
public final class VoidFlow {
    private VoidFlow() {}

    public static void start(Session session, List<String> orders, Predicate<ParcelKey> wanted) {
        ParcelFlow<LabelView> flow = new ParcelFlow<>(session, "void.title", LabelView::key);
        flow.prompt.dangerous.set(true);
        session.frame().ask(flow.prompt);
        flow.plan(orders, order -> plan(order, wanted), "void.nothing", labels -> ask(session, flow, labels));
    }

    private static List<Planned<LabelView>> plan(OrderDetail order, Predicate<ParcelKey> wanted) {
        List<Planned<LabelView>> purchased = order.labels().stream()
                .filter(label -> label.status() == LabelStatus.PURCHASED && wanted.test(label.key()))
                .map(label -> new Planned<>(line(label), Optional.of(label)))
                .toList();
        return purchased.isEmpty()
                ? List.of(Planned.skippedOrder(order.order().id(), Words.of("void.noLabel")))
                : purchased;
    }

    private static Prompt.Line line(LabelView label) {
        boolean out = handedOver(label);
        return new Prompt.Line(
                out ? Tone.WARNING : Tone.ACCENT,
                Parcels.name(label.key()),
                Words.joined(label.trackingNumber(), out ? Words.of("charge.handedOver") : null),
                Formats.money(label.cost()));
    }

    private static boolean handedOver(LabelView label) {
        return Parcels.charge(label).map(ChargeView::handedOverAt).isPresent();
    }

    private static void ask(Session session, ParcelFlow<LabelView> flow, List<LabelView> labels) {
        Prompt prompt = flow.prompt;
        String total = Formats.sum(labels.stream().flatMap(label -> Stream.ofNullable(label.cost())));
        long out = labels.stream().filter(VoidFlow::handedOver).count();
        prompt.message.set(Words.of("void.message", total));
        prompt.warning.set(out == 0 ? "" : Words.of("void.handedOver", out));
        prompt.reasonLabel.set(Words.of(out == 0 ? "dialog.optionalReason" : "dialog.reason"));
        prompt.onConfirm(Words.of("void.confirm", labels.size(), total), () -> {
            String reason = out == 0 ? prompt.reason.get() : prompt.requiredReason();
            flow.carryOut(
                    labels,
                    "void.busy",
                    label -> result(session.services()
                            .labels()
                            .voidLabel(new Labels.VoidLabel(
                                    label.order(), label.fulfillment(), label.parcel(), label.attempt(), reason))));
        });
    }

    private static Result result(LabelView label) {
        VoidState state = label.status() == LabelStatus.VOIDED
                ? VoidState.VOIDED
                : Parcels.charge(label).map(ChargeView::voidState).orElse(VoidState.VOIDING);
        return Result.of(label, Result.ofVoid(state));
    }

    /** Voids the label that a case is about, which may belong to no parcel. */
    public static void ofCharge(Session session, long charge, @Nullable Money cost) {
        Prompt prompt = new Prompt(Words.of("void.chargeTitle"));
        String amount = cost == null ? Words.of("void.itsPrice") : Formats.money(cost);
        prompt.dangerous.set(true);
        prompt.message.set(Words.of("void.message", amount));
        prompt.warning.set(Words.of("void.mayBeOnBox"));
        prompt.reasonLabel.set(Words.of("dialog.reason"));
        prompt.onConfirm(Words.of("void.confirm", 1, amount), () -> {
            Labels.VoidCharge decision = new Labels.VoidCharge(prompt.requiredReason(), false);
            session.submit(prompt, () -> session.services().labels().voidCharge(charge, decision), voided -> {
                Ending ending = Result.ofVoid(voided.voidState());
                session.frame()
                        .tell(
                                ending.tone,
                                Words.joinedBy(
                                        " ",
                                        Words.of(ending.key, 1, Formats.money(voided.cost())),
                                        voided.voidRefusal()));
            });
        });
        session.frame().ask(prompt);
    }
}
