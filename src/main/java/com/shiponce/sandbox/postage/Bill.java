package com.shiponce.sandbox.postage;

import static java.util.Objects.requireNonNull;

import com.shiponce.core.carriers.RefundState;
import com.shiponce.core.carriers.Tracking;
import com.shiponce.core.common.Refusal;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a carrier has charged, by its own books. Nothing is ever taken off it: a refund marks its line. */
public final class Bill {
    private final List<Charge> lines = new ArrayList<>();
    private final Map<String, Integer> byHandle = new HashMap<>();
    private final Map<String, Integer> byNumber = new HashMap<>();
    private final Map<String, List<Integer>> byOrder = new HashMap<>();
    private final Map<String, List<Integer>> byReference = new HashMap<>();
    private final Map<String, List<Tracking.Scan>> scans = new HashMap<>();

    /** Oldest first. */
    public synchronized List<Charge> charges() {
        return List.copyOf(lines);
    }

    public synchronized List<Charge> newestFirst(long skipped, int most) {
        int end = (int) Math.max(0, lines.size() - skipped);
        return List.copyOf(lines.subList(Math.max(0, end - most), end).reversed());
    }

    public synchronized List<Charge> chargesFor(String order) {
        return byOrder.getOrDefault(order, List.of()).stream().map(lines::get).toList();
    }

    public synchronized List<Charge> bearing(String reference) {
        return byReference.getOrDefault(reference, List.of()).stream()
                .map(lines::get)
                .toList();
    }

    public synchronized Optional<Charge> on(String handle) {
        return Optional.ofNullable(byHandle.get(handle)).map(lines::get);
    }

    public synchronized Optional<Charge> numbered(String trackingNumber) {
        return Optional.ofNullable(byNumber.get(trackingNumber)).map(lines::get);
    }

    /** False, and no charge, if its handle has been charged before. */
    public synchronized boolean add(Charge charge) {
        int line = lines.size();
        if (byHandle.putIfAbsent(charge.handle(), line) != null) {
            return false;
        }
        lines.add(charge);
        byNumber.put(charge.trackingNumber(), line);
        index(byOrder, charge.order(), line);
        index(byReference, charge.reference(), line);
        return true;
    }

    /** Empty where the carrier says no: the label is unknown, void already, or on its way. */
    public synchronized Optional<Charge> requestRefund(String handle) {
        return on(handle).filter(Bill::isVoidable).map(charge -> replace(charge.with(RefundState.REQUESTED, false)));
    }

    /** Strikes out all of these labels or, if one cannot be voided, none. */
    public synchronized boolean cancel(List<String> trackingNumbers) {
        List<Charge> charges = trackingNumbers.stream().map(this::find).toList();
        if (!charges.stream().allMatch(Bill::isVoidable)) {
            return false;
        }
        charges.forEach(charge -> replace(charge.with(RefundState.NOT_BILLED, false)));
        return true;
    }

    /** The carrier sees the label on a box. */
    public Charge markScanned(String trackingNumber) {
        return scan(trackingNumber, Tracking.Status.IN_TRANSIT);
    }

    public synchronized Charge scan(String trackingNumber, Tracking.Status status) {
        if (!status.meansScanned()) {
            throw Refusal.invalid("No scan has the status " + status.code() + ".");
        }
        Charge charge = find(trackingNumber);
        List<Tracking.Scan> earlier = scans(charge);
        // Carriers count whole seconds, and no two scans of one box share one.
        Instant at = Collections.max(List.of(
                Instant.now().truncatedTo(ChronoUnit.SECONDS),
                earlier.getLast().at().plusSeconds(1)));
        scans.put(
                trackingNumber,
                Stream.concat(earlier.stream(), Stream.of(event(at, status))).toList());
        return replace(charge.with(charge.refund(), true));
    }

    /** Oldest first, from the making of the label on. */
    public synchronized List<Tracking.Scan> scans(Charge charge) {
        return scans.getOrDefault(
                charge.trackingNumber(),
                List.of(event(charge.at().truncatedTo(ChronoUnit.SECONDS), Tracking.Status.PRE_TRANSIT)));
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
        return numbered(trackingNumber)
                .orElseThrow(() -> Refusal.notFound("The bill has no label " + trackingNumber + "."));
    }

    private Charge replace(Charge charge) {
        lines.set(requireNonNull(byHandle.get(charge.handle())), charge);
        return charge;
    }

    private static boolean isVoidable(Charge charge) {
        return !charge.scanned() && !charge.refund().meansVoided();
    }

    private static void index(Map<String, List<Integer>> index, @Nullable String key, int line) {
        if (key != null) {
            index.computeIfAbsent(key, _ -> new ArrayList<>(1)).add(line);
        }
    }

    private static Tracking.Scan event(Instant at, Tracking.Status status) {
        String description = switch (status) {
            case UNKNOWN, PRE_TRANSIT -> "Label created";
            case IN_TRANSIT -> "Arrived at a facility";
            case OUT_FOR_DELIVERY -> "Out for delivery";
            case DELIVERED -> "Delivered";
            case RETURNED -> "Returned to the sender";
            case PROBLEM -> "Delivery failed";
        };
        return new Tracking.Scan(at, status, description, status.meansScanned() ? "Sampleton" : null);
    }
}
