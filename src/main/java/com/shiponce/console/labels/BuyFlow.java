package com.shiponce.console.labels;

import static java.util.Objects.requireNonNullElse;

import com.shiponce.console.kit.Formats;
import com.shiponce.console.kit.Prompt;
import com.shiponce.console.kit.Session;
import com.shiponce.console.kit.Status;
import com.shiponce.console.kit.Tone;
import com.shiponce.console.kit.Words;
import com.shiponce.console.labels.ParcelFlow.Planned;
import com.shiponce.core.accounts.AccountView;
import com.shiponce.core.accounts.ProviderInfo;
import com.shiponce.core.carriers.Rate;
import com.shiponce.core.common.Money;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.labels.LabelStatus;
import com.shiponce.core.labels.LabelView;
import com.shiponce.core.labels.Labels;
import com.shiponce.core.labels.ParcelKey;
import com.shiponce.core.orders.PaymentState;
import com.shiponce.core.overview.OrderDetail;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Quotes each parcel that lacks a label, says the total, and buys at no more than those prices. */
public final class BuyFlow {
    private static final Duration PATIENCE = Duration.ofSeconds(6);
    private static final Duration POLL = Duration.ofMillis(100);

    private final Session session;
    private final List<String> orders;
    private final Predicate<ParcelKey> wanted;
    private final ParcelFlow<Quoted> flow;

    private record Quoted(Labels.Buy buy, Money price, boolean paid) {}

    private BuyFlow(Session session, List<String> orders, Predicate<ParcelKey> wanted) {
        this.session = session;
        this.orders = orders;
        this.wanted = wanted;
        this.flow =
                new ParcelFlow<>(session, "buy.title", quoted -> quoted.buy().key());
    }

    public static void start(Session session, List<String> orders, Predicate<ParcelKey> wanted) {
        BuyFlow buy = new BuyFlow(session, orders, wanted);
        buy.flow.prompt.message.set(Words.of("buy.quoting"));
        session.frame().ask(buy.flow.prompt);
        session.background().run(() -> carriers(session), buy::chooseAccount, buy.flow.prompt::fail);
    }

    /** The carrier accounts' names, those that work first. */
    static List<String> carriers(Session session) {
        return session.services().accounts().settings().accounts().stream()
                .filter(account -> account.kind() == ProviderInfo.Kind.CARRIER)
                .sorted(Comparator.comparing(account -> account.pausedReason() != null))
                .map(AccountView::name)
                .toList();
    }

    private void chooseAccount(List<String> carriers) {
        Prompt prompt = flow.prompt;
        if (carriers.isEmpty()) {
            prompt.conclude(Words.of("buy.noCarrier"));
            return;
        }
        prompt.accounts.setAll(carriers);
        prompt.account.set(carriers.getFirst());
        prompt.account.subscribe(account -> {
            if (account != null) {
                flow.plan(orders, order -> quote(order, account), "buy.nothing", this::ask);
            }
        });
    }

    private List<Planned<Quoted>> quote(OrderDetail order, String account) {
        List<ParcelKey> parcels = Parcels.of(order.order()).stream()
                .filter(wanted)
                .filter(parcel -> Parcels.needsLabel(order, parcel))
                .toList();
        if (order.noBuyReason() != null || parcels.isEmpty()) {
            return List.of(Planned.skippedOrder(
                    order.order().id(), requireNonNullElse(order.noBuyReason(), Words.of("buy.noneLacking"))));
        }
        return parcels.stream().map(parcel -> quote(order, parcel, account)).toList();
    }

    private Planned<Quoted> quote(OrderDetail order, ParcelKey parcel, String account) {
        Integer replaces = Parcels.label(order, parcel).map(LabelView::attempt).orElse(null);
        Function<@Nullable Money, Labels.Buy> atMost = price -> new Labels.Buy(
                parcel.order(), parcel.fulfillment(), parcel.parcel(), account, replaces, price, order.version());
        Rate rate;
        try {
            rate = session.services().labels().quote(atMost.apply(null));
        } catch (Refusal refusal) {
            return new Planned<>(
                    new Prompt.Line(Tone.DANGER, Parcels.name(parcel), refusal.getMessage(), ""), Optional.empty());
        }
        Status payment = Status.ofPayment(order.paymentState(), order.order().prepaid());
        boolean paid = payment.tone() == Tone.SUCCESS || order.paymentState() == PaymentState.OVERPAID;
        String detail = Words.joined(describe(rate), paid ? null : payment.word());
        return new Planned<>(
                new Prompt.Line(
                        paid ? Tone.SUCCESS : Tone.WARNING, Parcels.name(parcel), detail, Formats.money(rate.price())),
                Optional.of(new Quoted(atMost.apply(rate.price()), rate.price(), paid)));
    }

    static String describe(Rate rate) {
        return Words.joined(
                rate.carrier() + " " + rate.service(), rate.days() == null ? null : Words.of("buy.days", rate.days()));
    }

    private void ask(List<Quoted> quotes) {
        String total = Formats.sum(quotes.stream().map(Quoted::price));
        long unpaid = quotes.stream()
                .filter(quoted -> !quoted.paid())
                .map(quoted -> quoted.buy().order())
                .distinct()
                .count();
        flow.prompt.message.set(Words.of("buy.message", total, flow.prompt.account.get()));
        flow.prompt.warning.set(unpaid == 0 ? "" : Words.of("buy.unpaid", unpaid));
        flow.prompt.onConfirm(Words.of("buy.confirm", quotes.size(), total), () -> buy(quotes));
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
                quoted -> await(session, session.services().labels().buy(quoted.buy())));
    }

    /** A buy answers as soon as it is queued. This waits a little for the carrier, to say more than "pending". */
    static Result await(Session session, LabelView queued) throws InterruptedException {
        LabelView label = queued;
        try {
            for (long polls = PATIENCE.dividedBy(POLL); polls > 0 && label.status() == LabelStatus.PENDING; polls--) {
                Thread.sleep(POLL);
                label = Parcels.label(session.services().overview().order(label.order()), label.key())
                        .orElse(label);
            }
        } catch (Refusal refusal) {
            // The purchase is queued whatever became of this read, so it must not be reported as refused.
            return new Result(queued.key(), Ending.AWAITED, refusal.getMessage(), null);
        }
        return Result.ofPurchase(label);
    }
}
