package com.shiponce.core.ledger;

import static com.shiponce.core.ledger.TransactionKind.CAPTURE;
import static com.shiponce.core.ledger.TransactionKind.CHARGEBACK;
import static com.shiponce.core.ledger.TransactionKind.REFUND;

import com.shiponce.core.ledger.Fact.Kind;
import java.util.ArrayList;
import java.util.List;

/** The booking rule: append the difference between what all of a payment's facts prove and what is booked. */
public final class Ledger {
    private Ledger() {}

    public static List<Movement> toAppend(Facts facts, Sums booked) {
        List<Movement> movements = new ArrayList<>();
        Proven captures = captures(facts);
        bringInLine(CAPTURE, captures, booked, movements);
        // Money goes back only from a capture. Before one, what looks like a refund may be a hold being let go.
        Proven refunds = captures.isNothing() ? Proven.NOTHING : Refunds.proven(facts, captures.gross());
        bringInLine(
                REFUND,
                new Proven(refunds.standing() + facts.total(Kind.PAID_OUT), refunds.reversed()),
                booked,
                movements);
        bringInLine(CHARGEBACK, captures.isNothing() ? Proven.NOTHING : chargebacks(facts), booked, movements);
        return movements;
    }

    /** Refunds and chargebacks that cannot be booked until the payment's own capture is known. */
    public static long awaitingCapture(Facts facts) {
        return captures(facts).isNothing() && !facts.has(Kind.HELD) && !facts.has(Kind.CANCELLED)
                ? Refunds.proven(facts, Long.MAX_VALUE).standing()
                        + chargebacks(facts).standing()
                : 0;
    }

    /** Reversals that match nothing known. Which movement they undo is not guessed, so they are not booked. */
    public static long unmatchedReversals(Facts facts) {
        return facts.total(Kind.CAPTURE_FAILED)
                - facts.undone(Kind.CAPTURE, Kind.CAPTURE_FAILED)
                + facts.total(Kind.REFUND_FAILED)
                - facts.undone(Kind.REFUND, Kind.REFUND_FAILED)
                + facts.total(Kind.CHARGEBACK_REVERSED)
                - chargebacks(facts).reversed()
                + (facts.has(Kind.CANCELLED) ? facts.total(Kind.CAPTURED_SO_FAR) : 0);
    }

    private static Proven captures(Facts facts) {
        long exact = Math.max(facts.total(Kind.CAPTURED_SO_FAR), facts.total(Kind.CAPTURE));
        long failed = facts.undone(Kind.CAPTURE, Kind.CAPTURE_FAILED);
        return exact > 0 || facts.has(Kind.HELD)
                ? new Proven(exact - failed, failed)
                : new Proven(facts.total(Kind.CHECKOUT_PAID), 0);
    }

    /** By sums, because a reversal does not always bear the id of its dispute. */
    private static Proven chargebacks(Facts facts) {
        long taken = facts.total(Kind.CHARGEBACK);
        long reversed = Math.min(taken, facts.total(Kind.CHARGEBACK_REVERSED));
        return new Proven(taken - reversed, reversed);
    }

    /** No row is ever taken back, so where less stands than is booked, the reversal grows instead. */
    private static void bringInLine(TransactionKind kind, Proven proven, Sums booked, List<Movement> movements) {
        long reversed =
                Math.max(Math.max(proven.reversed(), booked.of(kind.reversal())), booked.of(kind) - proven.standing());
        raise(kind, proven.standing() + reversed, booked, movements);
        raise(kind.reversal(), reversed, booked, movements);
    }

    private static void raise(TransactionKind kind, long total, Sums booked, List<Movement> movements) {
        if (total > booked.of(kind)) {
            movements.add(new Movement(kind, total - booked.of(kind), total));
        }
    }
}
