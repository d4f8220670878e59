package com.shiponce.console.labels;

import static java.util.Objects.requireNonNullElse;

import com.shiponce.console.kit.Formats;
import com.shiponce.console.kit.Prompt;
import com.shiponce.console.kit.Session;
import com.shiponce.console.kit.Words;
import com.shiponce.console.labels.Quoting.Quoted;
import com.shiponce.core.accounts.AccountView;
import com.shiponce.core.accounts.ProviderInfo;
import com.shiponce.core.carriers.Rate;
import com.shiponce.core.labels.ParcelKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Quotes each parcel that lacks a label, says the total, and buys at no more than those prices. */
public final class BuyFlow {

    /** No account's name has a space, so this is never one. */
    private static final String BY_RULES = Words.of("buy.byRules");

    private final Session session;
    private final List<String> orders;
    private final Predicate<ParcelKey> wanted;
    private final ParcelFlow<Quoted> flow;

    private BuyFlow(Session session, List<String> orders, Predicate<ParcelKey> wanted) {
        this.session = session;
        this.orders = orders;
        this.wanted = wanted;
        this.flow = new ParcelFlow<>(session, "buy.title", quoted -> Parcels.name(quoted.pieces()));
    }

    public static void start(Session session, List<String> orders, Predicate<ParcelKey> wanted) {
        startOn(session, null, orders, wanted);
    }

    /** Offers this account first. Without one, the service rules come first, where there are any. */
    public static void startOn(
            Session session, @Nullable String account, List<String> orders, Predicate<ParcelKey> wanted) {
        BuyFlow buy = new BuyFlow(session, orders, wanted);
        buy.flow.prompt.message.set(Words.of("buy.quoting"));
        session.frame().ask(buy.flow.prompt);
        session.background().run(buy::choices, choices -> buy.choose(choices, account), buy.flow.prompt::fail);
    }

    /** The carrier accounts' names, those that work first. */
    public static List<String> carriers(Session session) {
        return session.services().accounts().settings().accounts().stream()
                .filter(account -> account.kind() == ProviderInfo.Kind.CARRIER)
                .sorted(Comparator.comparing(account -> account.pausedReason() != null))
                .map(AccountView::name)
                .toList();
    }

    private List<String> choices() {
        List<String> choices = new ArrayList<>(carriers(session));
        if (choices.size() > 1
                && !session.services().serviceRules().list().items().isEmpty()) {
            choices.addFirst(BY_RULES);
        }
        return choices;
    }

    private void choose(List<String> choices, @Nullable String first) {
        if (choices.isEmpty()) {
            flow.prompt.conclude(Words.of("buy.noCarrier"));
            return;
        }
        flow.prompt.offerAccounts(choices, requireNonNullElse(first, choices.getFirst()), chosen -> {
            String account = chosen.equals(BY_RULES) ? null : chosen;
            flow.plan(
                    orders,
                    order -> new Quoting(session.services().labels(), order, account).of(wanted),
                    "buy.nothing",
                    this::ask);
        });
    }

    public static String describe(Rate rate) {
        return Words.joined(
                Parcels.service(rate.carrier(), rate.service()),
                rate.days() == null ? null : Words.of("buy.days", rate.days()));
    }

    private void ask(List<Quoted> quotes) {
        String total = Formats.sum(quotes.stream().map(Quoted::price));
        long unpaid = quotes.stream()
                .filter(quoted -> !quoted.paid())
                .map(quoted -> quoted.buy().order())
                .distinct()
                .count();
        String account = flow.prompt.account.get();
        int labels = quotes.stream().mapToInt(quoted -> quoted.pieces().size()).sum();
        flow.prompt.message.set(
                Words.of(account.equals(BY_RULES) ? "buy.byRulesMessage" : "buy.message", total, account));
        flow.prompt.warning.set(unpaid == 0 ? "" : Words.of("buy.unpaid", unpaid));
        flow.prompt.onConfirm(Words.of("buy.confirm", labels, total), () -> buy(quotes));
        List<Quoted> paid = quotes.stream().filter(Quoted::paid).toList();
        if (unpaid > 0 && !paid.isEmpty()) {
            flow.prompt.alternative.set(Optional.of(new Prompt.Choice(
                    Words.of("buy.paidOnly", Formats.sum(paid.stream().map(Quoted::price))), () -> buy(paid))));
        }
    }

    private void buy(List<Quoted> quotes) {
        flow.carryOut(
                quotes,
                "buy.busy",
                quoted -> Purchases.await(session, session.services().labels().buy(quoted.buy()), quoted.pieces()));
    }
}
