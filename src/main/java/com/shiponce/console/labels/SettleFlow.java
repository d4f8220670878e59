package com.shiponce.console.labels;

import com.shiponce.console.kit.Formats;
import com.shiponce.console.kit.Prompt;
import com.shiponce.console.kit.Session;
import com.shiponce.console.kit.Tone;
import com.shiponce.console.kit.Words;
import com.shiponce.core.carriers.Rate;
import com.shiponce.core.labels.Labels;
import com.shiponce.core.labels.ParcelKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A supervisor's two ways to end a purchase whose outcome the carrier will not tell. */
public record SettleFlow(
        Session session,
        ParcelKey parcel,
        int attempt,
        @Nullable String account) {
    public void confirmNotBought() {
        Prompt prompt = new Prompt(Words.of("settle.noneTitle"));
        prompt.message.set(Words.of("settle.noneMessage", Parcels.name(parcel)));
        prompt.reasonLabel.set(Words.of("settle.noneReason"));
        prompt.onConfirm(Words.of("settle.noneConfirm"), () -> {
            Labels.Settle decision = decision(prompt);
            session.submit(
                    prompt,
                    () -> session.services().labels().confirmNotBought(decision),
                    _ -> session.succeeded("settle.noneDone", Parcels.name(parcel)));
        });
        session.frame().ask(prompt);
    }

    public void buyAnyway() {
        ParcelFlow<Labels.Settle> flow = new ParcelFlow<>(session, "settle.anywayTitle", Labels.Settle::key);
        flow.prompt.dangerous.set(true);
        flow.prompt.message.set(Words.of("buy.quoting"));
        session.frame().ask(flow.prompt);
        session.background()
                .run(
                        () -> session.services().labels().quote(Labels.Buy.of(parcel, account)),
                        rate -> askToBuy(flow, rate),
                        flow.prompt::fail);
    }

    private void askToBuy(ParcelFlow<Labels.Settle> flow, Rate rate) {
        Prompt prompt = flow.prompt;
        String price = Formats.money(rate.price());
        prompt.busy.set(false);
        prompt.message.set(Words.of("settle.anywayMessage", price));
        prompt.lines.setAll(
                List.of(new Prompt.Line(Tone.WARNING, Parcels.name(parcel), BuyFlow.describe(rate), price)));
        prompt.warning.set(Words.of("settle.anywayWarning"));
        prompt.reasonLabel.set(Words.of("dialog.reason"));
        prompt.onConfirm(
                Words.of("settle.anywayConfirm", price),
                () -> flow.carryOut(
                        List.of(decision(prompt)),
                        "buy.busy",
                        decision -> BuyFlow.await(
                                session, session.services().labels().buyAnyway(decision))));
    }

    private Labels.Settle decision(Prompt prompt) {
        return new Labels.Settle(
                parcel.order(), parcel.fulfillment(), parcel.parcel(), attempt, prompt.requiredReason(), account);
    }
}
