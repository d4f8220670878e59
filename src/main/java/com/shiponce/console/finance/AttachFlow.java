package com.shiponce.console.finance;

import static java.util.Objects.requireNonNull;

import com.shiponce.console.controls.Field;
import com.shiponce.console.kit.Formats;
import com.shiponce.console.kit.Live;
import com.shiponce.console.kit.Prompt;
import com.shiponce.console.kit.Session;
import com.shiponce.console.kit.Tone;
import com.shiponce.console.kit.Typed;
import com.shiponce.console.kit.Words;
import com.shiponce.core.common.Money;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.finance.Finance;
import com.shiponce.core.finance.PaymentView;
import com.shiponce.core.orders.Order;
import com.shiponce.core.orders.Standing;
import com.shiponce.core.overview.OrderDetail;
import java.util.List;
import javafx.beans.property.StringProperty;

/** Attaches a payment to an order, which is read and shown while its id is typed. */
final class AttachFlow {
    private final Session session;
    private final PaymentView payment;
    private final Prompt prompt = new Prompt(Words.of("attach.title"));
    private final StringProperty typed = Typed.field(null);
    private final Live<OrderDetail> target;

    private AttachFlow(Session session, PaymentView payment) {
        this.session = session;
        this.payment = payment;
        this.target = session.live();
    }

    static void start(Session session, PaymentView payment) {
        new AttachFlow(session, payment).ask();
    }

    private void ask() {
        prompt.message.set(Words.joinedBy(
                " ",
                Words.of("attach.message", Formats.money(payment.net()), payment.id()),
                payment.matched() ? Words.of("attach.leaves", requireNonNull(payment.order())) : null));
        prompt.reasonLabel.set(Words.of("dialog.reason"));
        prompt.onConfirm(Words.of("attach.confirm"), this::attach);
        typed.map(String::strip).subscribe(id -> {
            if (id.isEmpty()) {
                target.clear();
            } else {
                target.ask(() -> session.services().overview().order(id));
            }
        });
        target.phase().subscribe(this::show);
        session.frame().ask(prompt, Field.of("order.id", typed, 200));
    }

    private void show(Live.Phase phase) {
        prompt.error.set("");
        prompt.warning.set(target.current().map(this::doubt).orElse(""));
        Prompt.Line line = switch (phase) {
            case IDLE -> waiting(Words.of("attach.typeId"));
            case LOADING -> waiting(Words.of("state.loading"));
            case FAILED -> waiting(target.failure().getValue());
            case READY -> line(target.current().orElseThrow());
        };
        prompt.lines.setAll(List.of(line));
    }

    private static Prompt.Line waiting(String why) {
        return new Prompt.Line(Tone.NEUTRAL, Words.of("attach.noOrder"), why, "");
    }

    private Prompt.Line line(OrderDetail found) {
        Order order = found.order();
        return new Prompt.Line(
                doubt(found).isEmpty() ? Tone.SUCCESS : Tone.WARNING,
                Words.joined(
                        Words.of("order.title", order.id()),
                        order.shipTo() == null ? null : order.shipTo().name()),
                Words.of("attach.paid", Formats.money(found.paid())),
                Words.of("attach.total", Formats.money(order.total())));
    }

    /** Why this may be the wrong order; empty where the payment settles it exactly. */
    private String doubt(OrderDetail found) {
        Money total = found.order().total();
        if (payment.matched() && found.order().id().equals(payment.order())) {
            return Words.of("attach.same");
        }
        if (found.standing() == Standing.CANCELLED) {
            return Words.of("attach.cancelled");
        }
        if (!total.currency().equals(payment.net().currency())) {
            return Words.of("attach.currency", total.currency());
        }
        if (found.order().prepaid()) {
            return Words.of("attach.prepaid");
        }
        long over = found.paid().minor() + payment.net().minor() - total.minor();
        return over == 0
                ? ""
                : Words.of(over > 0 ? "attach.over" : "attach.short", Formats.money(total.withMinor(Math.abs(over))));
    }

    private void attach() {
        String order = target.current()
                .orElseThrow(() -> Refusal.invalid(Words.of("attach.typeId")))
                .order()
                .id();
        Finance.Attach attach = new Finance.Attach(order, prompt.requiredReason());
        session.submit(
                prompt,
                () -> session.services().finance().attach(payment.account(), payment.id(), attach),
                _ -> session.succeeded("attach.done", order));
    }
}
