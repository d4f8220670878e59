package com.shiponce.campaign;

import com.google.errorprone.annotations.FormatMethod;
import com.shiponce.campaign.Violation.Promise;
import com.shiponce.sandbox.postage.Charge;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Holds what a buyer recorded of one order against the providers' own books. It knows nothing of who the buyer is. */
final class Checker {
    private final List<Violation> found = new ArrayList<>();
    private final String order;
    private final Recorded recorded;

    private Checker(String order, Recorded recorded) {
        this.order = order;
        this.recorded = recorded;
    }

    static List<Violation> check(
            String order, int parcels, List<Charge> billed, List<Paid> payments, Recorded recorded) {
        var checker = new Checker(order, recorded);
        for (int parcel = 1; parcel <= parcels; parcel++) {
            checker.checkParcel(parcel, billed);
        }
        billed.forEach(checker::checkCharge);
        checker.checkRows(billed);
        checker.checkMoney(payments);
        return checker.found;
    }

    /** A label that another system bought must be in a case, and must stand. */
    static List<Violation> checkForeign(Charge charge, Recorded.LabelRow row) {
        var checker = new Checker(null, null);
        checker.require(row != null && row.inOpenCase(), Promise.EVERY_CHARGE_KNOWN, "No case has %s.", charge);
        checker.require(!charge.refund().meansVoided(), Promise.NO_VOID_UNASKED, "Billed: %s.", charge);
        return checker.found;
    }

    /** Each charge but that of the last attempt needs a person behind it, and no attempt is ever charged twice. */
    private void checkParcel(int parcel, List<Charge> billed) {
        List<Charge> charges = billed.stream()
                .filter(charge -> attemptOf(charge) != null && attemptOf(charge).parcel() == parcel)
                .sorted(Comparator.comparingInt(charge -> attemptOf(charge).number()))
                .toList();
        for (int n = 0; n < charges.size() - 1; n++) {
            Charge earlier = charges.get(n);
            Recorded.LabelRow row = recorded.rows().get(earlier.trackingNumber());
            boolean replaced =
                    row != null && row.voidedByPerson() && earlier.refund().meansVoided();
            boolean sameAttempt = earlier.reference().equals(charges.get(n + 1).reference());
            require(
                    !sameAttempt && (replaced || attemptOf(earlier).overridden()),
                    Promise.ONE_CHARGE,
                    "Billed: %s.",
                    charges);
        }
        require(
                charges.stream().anyMatch(charge -> !charge.refund().meansVoided()),
                Promise.WORK_ENDS,
                "Parcel %s has no label that stands.",
                parcel);
    }

    private void checkCharge(Charge charge) {
        Recorded.LabelRow row = recorded.rows().get(charge.trackingNumber());
        boolean voided = charge.refund().meansVoided();
        require(
                row != null
                        && attemptOf(charge) != null
                        && row.reference().equals(charge.reference())
                        && row.voided() == voided
                        && (voided || !row.surplus() || row.inOpenCase()),
                Promise.EVERY_CHARGE_KNOWN,
                "Billed: %s. Recorded: %s.",
                charge,
                row);
        require(
                row == null || !voided || !row.handedOver() || row.voidedByPerson(),
                Promise.NO_VOID_UNASKED,
                "Billed: %s.",
                charge);
    }

    private void checkRows(List<Charge> billed) {
        Set<String> unbilled = new HashSet<>(recorded.rows().keySet());
        billed.forEach(charge -> unbilled.remove(charge.trackingNumber()));
        require(unbilled.isEmpty(), Promise.EVERY_CHARGE_KNOWN, "No carrier billed %s.", unbilled);
    }

    /** The campaign refunds a payment once at most, so its rows are known exactly. */
    private void checkMoney(List<Paid> payments) {
        Map<String, List<Long>> expected = new HashMap<>();
        long held = 0;
        for (Paid payment : payments) {
            long refunded = payment.minor() - payment.kept().getAsLong();
            require(
                    refunded == payment.refundAsked(),
                    Promise.BOOKED_ONCE,
                    "%s was refunded %s, not %s.",
                    payment.id(),
                    refunded,
                    payment.refundAsked());
            expected.put(payment.id(), refunded == 0 ? List.of(payment.minor()) : List.of(-refunded, payment.minor()));
            held += payment.minor() - refunded;
        }
        Map<String, List<Long>> booked = new HashMap<>();
        recorded.ledger()
                .forEach((payment, rows) ->
                        booked.put(payment, rows.stream().sorted().toList()));
        require(
                booked.equals(expected) && recorded.paid() == held,
                Promise.BOOKED_ONCE,
                "The provider has %s. The ledger has %s, and the order %s.",
                expected,
                booked,
                recorded.paid());
    }

    private Recorded.Try attemptOf(Charge charge) {
        return charge.reference() == null ? null : recorded.attempts().get(charge.reference());
    }

    @FormatMethod
    private void require(boolean holds, Promise promise, String evidence, Object... values) {
        if (!holds) {
            found.add(new Violation(promise, order, evidence.formatted(values)));
        }
    }
}
