package com.shiponce.console.orders;

import com.shiponce.console.labels.Parcels;
import com.shiponce.core.Services;
import com.shiponce.core.carriers.Tracking;
import com.shiponce.core.cases.CaseView;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.labels.ChargeView;
import com.shiponce.core.overview.OrderDetail;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The order in the detail pane, and its open cases.
 *
 * @param scans by charge, for the labels that their carrier has said anything of
 */
record OpenOrder(OrderDetail order, List<CaseView> cases, Map<Long, List<Tracking.Scan>> scans) {

    static OpenOrder read(Services services, String id) {
        OrderDetail order = services.overview().order(id);
        return new OpenOrder(
                order,
                cases(services, order),
                order.labels().stream()
                        .flatMap(Parcels::charges)
                        .filter(charge -> charge.tracking() != Tracking.Status.UNKNOWN)
                        .collect(Collectors.toMap(
                                ChargeView::id,
                                charge ->
                                        services.postage().tracking(charge.id()).scans())));
    }

    private static List<CaseView> cases(Services services, OrderDetail order) {
        try {
            return services.cases().list(false, order.order().id(), null, null).items();
        } catch (Refusal refusal) {
            if (refusal.kind() == Refusal.Kind.FORBIDDEN) {
                return List.of(); // A packer may read orders, but not cases.
            }
            throw refusal;
        }
    }
}
