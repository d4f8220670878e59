package com.shiponce.console.counts;

import com.shiponce.console.controls.Field;
import com.shiponce.console.controls.Nodes;
import com.shiponce.console.kit.Prompt;
import com.shiponce.console.kit.Session;
import com.shiponce.console.kit.Typed;
import com.shiponce.console.kit.Words;
import com.shiponce.core.common.Page;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.counts.Counts;
import java.util.Optional;
import javafx.beans.property.StringProperty;
import javafx.scene.layout.HBox;

/** Adds a count or sets one, without overwriting a figure that the person has not seen. */
public final class CountFlow {
    private final Session session;
    private final Counts counts;
    private final Prompt prompt;
    private final StringProperty available = Typed.field(null);

    private CountFlow(Session session, String title) {
        this.session = session;
        this.counts = session.services().counts();
        this.prompt = new Prompt(title);
    }

    /** Lets an order that came short take its items. */
    public static void takeFor(Session session, String order) {
        session.run(
                () -> session.services().counts().takeFor(order), _ -> session.succeeded("counts.tookItems", order));
    }

    static void add(Session session) {
        new CountFlow(session, Words.of("counts.add")).askForNew();
    }

    static void set(Session session, Counts.Count seen) {
        CountFlow flow = new CountFlow(session, Words.of("counts.setTitle", seen.sku()));
        flow.available.set(Long.toString(seen.available()));
        flow.offer(seen);
        session.frame().ask(flow.prompt, Field.of("counts.available", flow.available, 120));
    }

    /** The list matches any part of a name, so the one that is meant may be on a later page. */
    static Optional<Counts.Count> find(Counts counts, String sku) {
        String after = null;
        Optional<Counts.Count> found;
        do {
            Page<Counts.Count> page = counts.list(sku, Page.MAX_LIMIT, after);
            found = page.items().stream()
                    .filter(count -> count.sku().equals(sku))
                    .findFirst();
            after = page.next();
        } while (found.isEmpty() && after != null);
        return found;
    }

    private void askForNew() {
        StringProperty name = Typed.field(null);
        prompt.message.set(Words.of("counts.addMessage"));
        prompt.onConfirm(Words.of("counts.save"), () -> {
            String sku = name.get().strip();
            if (sku.isEmpty()) {
                throw Refusal.invalid(Words.of("counts.skuMissing"));
            }
            Counts.SetCount figure = typed(0);
            session.submit(
                    prompt,
                    () -> {
                        if (find(counts, sku).isPresent()) {
                            throw Refusal.conflict(Words.of("counts.exists", sku));
                        }
                        return counts.set(sku, figure);
                    },
                    this::saved);
        });
        session.frame()
                .ask(
                        prompt,
                        Nodes.styled(
                                new HBox(Field.of("item.sku", name, 300), Field.of("counts.available", available, 120)),
                                "form-row"));
    }

    private void offer(Counts.Count seen) {
        prompt.message.set(Words.of("counts.setMessage", seen.available(), seen.taken()));
        prompt.warning.set(seen.wanted() == 0 ? "" : Words.of("counts.wantedWarning", seen.wanted()));
        prompt.onConfirm(Words.of("counts.save"), () -> {
            Counts.SetCount figure = typed(seen.available());
            prompt.busy.set(true);
            session.background()
                    .run(() -> counts.set(seen.sku(), figure), this::saved, refusal -> refused(seen, refusal));
        });
    }

    /** Shows the figure that an order has made meanwhile, so that saving again is an informed choice. */
    private void refused(Counts.Count seen, Refusal refusal) {
        if (refusal.kind() != Refusal.Kind.CONFLICT) {
            prompt.fail(refusal);
            return;
        }
        session.background()
                .run(
                        () -> find(counts, seen.sku()),
                        now -> {
                            now.ifPresent(this::offer);
                            prompt.fail(refusal);
                        },
                        prompt::fail);
    }

    private Counts.SetCount typed(long seen) {
        return new Counts.SetCount(Typed.whole(available.get(), Words.of("counts.available")), seen);
    }

    private void saved(Counts.Count count) {
        prompt.close();
        session.succeeded("counts.saved", count.sku(), count.available());
    }
}
