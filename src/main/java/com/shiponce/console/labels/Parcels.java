package com.shiponce.console.labels;

import com.shiponce.console.kit.Words;
import com.shiponce.core.labels.ChargeView;
import com.shiponce.core.labels.LabelStatus;
import com.shiponce.core.labels.LabelView;
import com.shiponce.core.labels.ParcelKey;
import com.shiponce.core.orders.Order;
import com.shiponce.core.overview.OrderDetail;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reading an order's parcels and labels. */
public final class Parcels {
    private Parcels() {}

    public static List<ParcelKey> of(Order order) {
        return order.fulfillments().stream()
                .flatMap(fulfillment -> IntStream.rangeClosed(
                                1, fulfillment.parcels().size())
                        .mapToObj(number -> new ParcelKey(order.id(), fulfillment.id(), number)))
                .toList();
    }

    public static Optional<LabelView> label(OrderDetail order, ParcelKey parcel) {
        return order.labels().stream()
                .filter(label -> label.key().equals(parcel))
                .findFirst();
    }

    /** Whether the parcel has no label and no purchase under way. */
    public static boolean needsLabel(OrderDetail order, ParcelKey parcel) {
        return label(order, parcel)
                .map(label -> label.status() == LabelStatus.FAILED || label.status() == LabelStatus.VOIDED)
                .orElse(true);
    }

    /** The charge behind a parcel's present label. */
    static Optional<ChargeView> charge(LabelView label) {
        return label.attempts().stream()
                .flatMap(attempt -> attempt.charges().stream())
                .filter(charge -> charge.trackingNumber().equals(label.trackingNumber()))
                .findFirst();
    }

    static String name(ParcelKey parcel) {
        return parcel.fulfillment().equals("1")
                ? Words.of("parcel.ofOrder", parcel.order(), parcel.parcel())
                : Words.of("parcel.ofFulfillment", parcel.order(), parcel.parcel(), parcel.fulfillment());
    }
}
