package com.shiponce.sandbox.postage;

import com.shiponce.core.carriers.RefundState;
import com.shiponce.core.common.Refusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a carrier has charged, by its own books. Nothing is ever taken off it: a refund marks its line. */
public final class Bill {
    private final Map<String, Charge> byHandle = new LinkedHashMap<>();

    /** Oldest first. */
    public synchronized List<Charge> charges() {
        return List.copyOf(byHandle.values());
    }

    public List<Charge> chargesFor(String order) {
        return charges().stream().filter(charge -> order.equals(charge.order())).toList();
    }

    public synchronized Optional<Charge> on(String handle) {
        return Optional.ofNullable(byHandle.get(handle));
    }

    /** False, and no charge, if its handle has been charged before. */
    public synchronized boolean add(Charge charge) {
        return byHandle.putIfAbsent(charge.handle(), charge) == null;
    }

    /** Empty where the carrier says no: the label is unknown, void already, or on its way. */
    public synchronized Optional<Charge> requestRefund(String handle) {
        return on(handle)
                .filter(charge -> !charge.scanned() && !charge.refund().meansVoided())
                .map(charge -> replace(charge.with(RefundState.REQUESTED, false)));
    }

    /** The carrier sees the label on a box. */
    public synchronized Charge markScanned(String trackingNumber) {
        Charge charge = find(trackingNumber);
        return replace(charge.with(charge.refund(), true));
    }

    public Charge creditRefund(String trackingNumber) {
        return settle(trackingNumber, RefundState.CREDITED);
    }

    public Charge rejectRefund(String trackingNumber) {
        return settle(trackingNumber, RefundState.REJECTED);
    }

    private synchronized Charge settle(String trackingNumber, RefundState verdict) {
        Charge charge = find(trackingNumber);
        if (charge.refund() != RefundState.REQUESTED) {
            throw Refusal.conflict("No refund is waiting for " + trackingNumber + ".");
        }
        return replace(charge.with(verdict, charge.scanned()));
    }

    private Charge find(String trackingNumber) {
        return byHandle.values().stream()
                .filter(charge -> charge.trackingNumber().equals(trackingNumber))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("The bill has no label " + trackingNumber + "."));
    }

    private Charge replace(Charge charge) {
        byHandle.put(charge.handle(), charge);
        return charge;
    }
}
