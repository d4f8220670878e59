package com.shiponce.core.payments;

import com.shiponce.core.common.Money;
import com.shiponce.core.db.Tx;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/**
 * The little of an order that its payments are weighed against.
 *
 * @param hadPayments false if nothing was ever booked for it, which spares looking for earlier payments and cases
 */
public record Bill(
        String orderId, Money total, boolean cancelled, boolean hasItems, boolean hadPayments, boolean wasPaid) {

    static Map<String, Bill> find(Tx tx, int tenant, Collection<String> orderIds) {
        Map<String, Bill> bills = new HashMap<>();
        if (!orderIds.isEmpty()) {
            tx.query(
                            """
                            select o.* from unnest(?) wanted(id), lateral (
                              select id, total_minor, currency, standing = 'cancelled' as cancelled,
                                     has_items, has_payments, was_paid
                              from orders where tenant_id = ? and id = wanted.id limit 1) o
                            """,
                            row -> new Bill(
                                    row.text("id"),
                                    row.money("total_minor"),
                                    row.flag("cancelled"),
                                    row.flag("has_items"),
                                    row.flag("has_payments"),
                                    row.flag("was_paid")),
                            orderIds,
                            tenant)
                    .forEach(bill -> bills.put(bill.orderId(), bill));
        }
        return bills;
    }
}
