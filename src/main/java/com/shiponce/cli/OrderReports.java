package com.shiponce.cli;

import static com.shiponce.cli.Report.row;

import com.shiponce.core.carriers.RefundState;
import com.shiponce.core.common.Page;
import com.shiponce.core.labels.ChargeView;
import com.shiponce.core.labels.LabelView;
import com.shiponce.core.orders.Order;
import com.shiponce.core.orders.OrderRow;
import com.shiponce.core.overview.OrderDetail;

/** Orders and their labels, as people read them. */
final class OrderReports {
    private OrderReports() {}

    static Report list(Page<OrderRow> page) {
        return Report.ofPage(
                page,
                "No orders.",
                "ORDER, RECIPIENT, TOTAL, PAYMENT, LABELS, STANDING, TRACKING",
                order -> row(
                        order.id(),
                        order.recipient(),
                        order.total(),
                        order.prepaid() ? "prepaid" : order.paymentState(),
                        order.labelState(),
                        order.standing(),
                        order.trackingNumbers()));
    }

    static Report detail(OrderDetail detail) {
        Order order = detail.order();
        return new Report()
                .field("Order", order.id())
                .field("Standing", detail.standing())
                .field("Reason", detail.standingReason())
                .field("Ship to", order.shipTo())
                .field("E-mail", order.email())
                .field("Promised", order.promisedDate())
                .field("Method", order.shippingMethod())
                .field("Service", order.service())
                .field("Express", order.express())
                .field("Total", order.total())
                .field("Paid", order.prepaid() ? "prepaid" : detail.paid())
                .field("Payment", detail.paymentState())
                .field("Labels", detail.labelState())
                .field("Parcels", order.parcelCount())
                .field("Cannot buy", detail.noBuyReason())
                .table(
                        "SKU, ITEM, QUANTITY, PRICE",
                        order.items(),
                        item -> row(item.sku(), item.name(), item.quantity(), item.unitPrice()))
                .table(
                        "FULFILLMENT, PARCEL, STATUS, ATTEMPT, TRACKING, COST, NOTE",
                        detail.labels(),
                        label -> row(
                                label.fulfillment(),
                                label.parcel(),
                                label.status(),
                                label.attempt(),
                                label.trackingNumber(),
                                label.cost(),
                                label.stopReason() != null ? label.stopReason() : label.note()))
                .table(
                        "BOOKED, KIND, AMOUNT, PAYMENT, REQUEST",
                        detail.transactions(),
                        money -> row(money.at(), money.kind(), money.amount(), money.payment(), money.requestId()));
    }

    static Report label(LabelView label) {
        return new Report()
                .line("The label of %s is %s.".formatted(label.key(), label.status()))
                .field("Tracking", label.trackingNumber())
                .field("Cost", label.cost())
                .field("Note", label.note())
                .field("Do not use", label.stopReason())
                .table(
                        "ATTEMPT, STATE, ACCOUNT, REFERENCE, SENDS, LOOKUPS, CHARGED",
                        label.attempts(),
                        attempt -> row(
                                attempt.number(),
                                attempt.state(),
                                attempt.account(),
                                attempt.reference(),
                                attempt.sends(),
                                attempt.lookups(),
                                attempt.charges().stream()
                                        .map(OrderReports::charge)
                                        .toList()));
    }

    static Report voidOf(ChargeView charge) {
        return new Report()
                .field("Label", charge(charge))
                .field("Void", charge.voidState())
                .field("Refused", charge.voidRefusal());
    }

    static String charge(ChargeView charge) {
        return "%s for %s %s %s%s"
                .formatted(
                        charge.cost(),
                        charge.carrier(),
                        charge.service(),
                        charge.trackingNumber(),
                        charge.refund() == RefundState.NONE
                                ? ""
                                : " (refund " + charge.refund().code() + ")");
    }
}
