package com.shiponce.console.orders;

import com.shiponce.core.Services;
import com.shiponce.core.cases.CaseView;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.overview.OrderDetail;
import java.util.List;

/** The order in the detail pane, and its open cases. */
record OpenOrder(OrderDetail order, List<CaseView> cases) {
    static OpenOrder read(Services services, String id) {
        OrderDetail order = services.overview().order(id);
        try {
            return new OpenOrder(
                    order,
                    services.cases().list(false, order.order().id(), null, null).items());
        } catch (Refusal refusal) {
            if (refusal.kind() == Refusal.Kind.FORBIDDEN) {
                return new OpenOrder(order, List.of()); // A packer may read orders, but not cases.
            }
            throw refusal;
        }
    }
}
