package com.shiponce.console.labels;

import static java.util.Objects.requireNonNullElse;

import com.shiponce.console.kit.Formats;
import com.shiponce.console.kit.Prompt;
import com.shiponce.console.kit.Session;
import com.shiponce.console.kit.Tone;
import com.shiponce.console.kit.Words;
import com.shiponce.core.carriers.Rate;
import com.shiponce.core.common.Money;
import com.shiponce.core.labels.LabelView;
import com.shiponce.core.labels.Labels;
import com.shiponce.core.labels.ParcelKey;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A supervisor's decisions on one attempt that no carrier's answer will make for them. */
public record SettleFlow(
        Session session,
        ParcelKey parcel,
        int attempt,
        @Nullable String account) {

    /** The two occasions for a second label while the first is not void, and their words. */
    private enum Again {
        ANYWAY("settle.anywayTitle", "settle.anywayMessage", "settle.anywayWarning", "settle.anywayConfirm"),
        RESHIP("reship.title", "reship.message", "reship.warning", "reship.confirm");

        final String title;
        final String message;
        final String warning;
        final String confirm;

        Again(String title, String message, String warning, String confirm) {
            this.title = title;
            this.message = message;
            this.warning = warning;
            this.confirm = confirm;
        }

        LabelView buy(Labels labels, Labels.Settle decision) {
            return switch (this) {
                case ANYWAY -> labels.buyAnyway(decision);
                case RESHIP -> labels.reship(decision);
            };
        }
    }

    public void confirmNotBought() {
        Prompt prompt = new Prompt(Words.of("settle.noneTitle"));
        prompt.message.set(Words.of("settle.noneMessage", Parcels.name(parcel)));
        prompt.reasonLabel.set(Words.of("settle.noneReason"));
        prompt.onConfirm(Words.of("settle.noneConfirm"), () -> {
            Labels.Settle decision = decision(prompt, account, null);
            session.submit(
                    prompt,
                    () -> session.services().labels().confirmNotBought(decision),
                    _ -> session.succeeded("settle.noneDone", Parcels.name(parcel)));
        });
        session.frame().ask(prompt);
    }

    public void buyAnyway() {
        buyAgain(Again.ANYWAY);
    }

    public void reship() {
        buyAgain(Again.RESHIP);
    }

    private void buyAgain(Again again) {
        ParcelFlow<Labels.Settle> flow =
                new ParcelFlow<>(session, again.title, decision -> Parcels.name(decision.key()));
        Prompt prompt = flow.prompt;
        prompt.dangerous.set(true);
        session.frame().ask(prompt);
        session.background()
                .run(
                        () -> BuyFlow.carriers(session),
                        carriers -> prompt.offerAccounts(
                                carriers,
                                requireNonNullElse(account, carriers.getFirst()),
                                chosen -> quote(flow, again, chosen)),
                        prompt::fail);
    }

    private void quote(ParcelFlow<Labels.Settle> flow, Again again, String chosen) {
        Prompt prompt = flow.prompt;
        prompt.busy.set(true);
        prompt.error.set("");
        prompt.lines.clear();
        prompt.confirm.set(Optional.empty());
        prompt.message.set(Words.of("buy.quoting"));
        session.background()
                .run(
                        () -> session.services().labels().quote(Labels.Buy.of(parcel, chosen)),
                        rate -> askToBuy(flow, again, chosen, rate),
                        refusal -> {
                            prompt.message.set(Words.of("settle.noPrice"));
                            prompt.fail(refusal);
                        });
    }

    private void askToBuy(ParcelFlow<Labels.Settle> flow, Again again, String chosen, Rate rate) {
        Prompt prompt = flow.prompt;
        String price = Formats.money(rate.price());
        prompt.busy.set(false);
        prompt.message.set(Words.of(again.message, price));
        prompt.lines.setAll(
                List.of(new Prompt.Line(Tone.WARNING, Parcels.name(parcel), BuyFlow.describe(rate), price)));
        prompt.warning.set(Words.of(again.warning));
        prompt.reasonLabel.set(Words.of("dialog.reason"));
        prompt.onConfirm(
                Words.of(again.confirm, price),
                () -> flow.carryOut(
                        List.of(decision(prompt, chosen, rate.price())),
                        "buy.busy",
                        decision -> Purchases.await(
                                session, again.buy(session.services().labels(), decision), List.of(parcel))));
    }

    private Labels.Settle decision(Prompt prompt, @Nullable String buyOn, @Nullable Money maxPrice) {
        return new Labels.Settle(
                parcel.order(),
                parcel.fulfillment(),
                parcel.parcel(),
                attempt,
                prompt.requiredReason(),
                buyOn,
                maxPrice);
    }
}
