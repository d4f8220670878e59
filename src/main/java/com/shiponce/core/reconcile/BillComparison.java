package com.shiponce.core.reconcile;

import com.shiponce.core.accounts.Account;
import com.shiponce.core.carriers.Carrier;
import com.shiponce.core.carriers.CarrierLabel;
import com.shiponce.core.common.Page;
import com.shiponce.core.db.Database;
import com.shiponce.core.labels.LabelBook;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Reads a carrier's whole bill, and only then acts on the lines that tell us something new. */
final class BillComparison implements Comparison<CarrierLabel> {
    /** The 30 days in which a label can be voided, and time to see what came of it. */
    private static final Duration LOOK_BACK = Duration.ofDays(45);

    /** Of two labels for a parcel that has none, the one on a box is adopted, or else the older. */
    private static final Comparator<CarrierLabel> BEST_FIRST = Comparator.comparing(
                    (CarrierLabel label) -> label.refund().meansVoided())
            .thenComparing(label -> !label.scanned())
            .thenComparing(CarrierLabel::boughtAt);

    private final Database database;
    private final LabelBook book;
    private final Account account;
    private final Carrier carrier;
    private final Instant now = Instant.now();
    private final Map<String, CarrierLabel> news = new HashMap<>();

    BillComparison(Database database, LabelBook book, Account account, Carrier carrier) {
        this.database = database;
        this.book = book;
        this.account = account;
        this.carrier = carrier;
    }

    /** Labels from before the account was added are not ours to explain. A day's margin covers clocks that differ. */
    @Override
    public Page<CarrierLabel> page(@Nullable String after) {
        Instant from = Collections.max(
                List.of(now.minus(LOOK_BACK), account.createdAt().minus(Duration.ofDays(1))));
        return carrier.billed(account, from, now.plus(Duration.ofDays(1)), after);
    }

    @Override
    public Duration pauseBetweenPages() {
        return carrier.pauseBetweenPages();
    }

    @Override
    public void take(List<CarrierLabel> labels) {
        database.transact(tx -> LabelBook.news(tx, account, labels)).forEach(label -> news.put(label.handle(), label));
    }

    @Override
    public Result conclude(BooleanSupplier mayGoOn) {
        List<LabelBook.Placement> placed = new ArrayList<>();
        for (CarrierLabel label : news.values().stream().sorted(BEST_FIRST).toList()) {
            if (!mayGoOn.getAsBoolean()) {
                break;
            }
            placed.add(database.transact(tx -> book.enterBilled(tx, account, label)));
        }
        return new Result(
                Collections.frequency(placed, LabelBook.Placement.ADOPTED),
                Collections.frequency(placed, LabelBook.Placement.VOIDING),
                Collections.frequency(placed, LabelBook.Placement.FOR_A_PERSON));
    }
}
