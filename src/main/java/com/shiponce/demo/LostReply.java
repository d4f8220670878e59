package com.shiponce.demo;

import com.shiponce.core.common.Money;
import com.shiponce.core.labels.LabelView;
import com.shiponce.core.orders.LabelState;
import com.shiponce.core.orders.Order;
import com.shiponce.demo.naive.NaiveBuyer;
import com.shiponce.sandbox.easypost.EasyPostSide;
import com.shiponce.sandbox.faults.Fault;
import com.shiponce.sandbox.faults.Operation;
import com.shiponce.sandbox.postage.Charge;
import java.util.List;
import java.util.function.Consumer;

/** The carrier charges for a label and drops the connection. */
final class LostReply {
    private final DemoShop shop;
    private final EasyPostSide carrier;

    LostReply(DemoShop shop) {
        this.shop = shop;
        this.carrier = shop.sandbox().easyPost();
    }

    Comparison play() {
        Order order = buyAndLoseTheReply(_ -> {});
        LabelView label = shop.await(order, LabelState.LABELED);
        List<String> story = List.of(
                "The carrier charged for the label of order %s and dropped the reply.".formatted(order.id()),
                "ShipOnce called the purchase unknown, looked it up, and adopted %s."
                        .formatted(label.trackingNumber()));
        return new Comparison(order.id(), story, "label", naivelyBilled(order), billed(order.id()));
    }

    /** The same, but no lookup ever shows the label. Only the carrier's bill has it. */
    Order playWithBlindLookups() {
        return buyAndLoseTheReply(order -> carrier.faults().alwaysFor(order, Operation.LOOKUP, Fault.LAGGING));
    }

    List<Money> billed(String order) {
        return carrier.bill().chargesFor(order).stream().map(Charge::amount).toList();
    }

    private Order buyAndLoseTheReply(Consumer<String> moreFaults) {
        Order order = shop.addOrder();
        shop.pay(order);
        carrier.faults().nextFor(order.id(), Operation.BUY, Fault.DROP_AFTER);
        moreFaults.accept(order.id());
        shop.buy(order, 1);
        return order;
    }

    private List<Money> naivelyBilled(Order order) {
        String id = "naive-" + order.id();
        carrier.faults().nextFor(id, Operation.BUY, Fault.DROP_AFTER);
        NaiveBuyer.buy(shop.sandbox().baseUrl(), id, SampleOrders.WAREHOUSE.address(), order);
        List<Money> billed = billed(id);
        // Otherwise the next reconcile would rightly ask who bought them.
        carrier.bill().chargesFor(id).forEach(charge -> carrier.bill().requestRefund(charge.handle()));
        return billed;
    }
}
