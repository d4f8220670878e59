package com.shiponce.sandbox.shippo;

import com.shiponce.sandbox.carrier.Consignment;
import com.shiponce.sandbox.postage.UspsService;
import com.shiponce.sandbox.wire.Ids;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * A shipment that Shippo has priced. Each of its rates has its id, followed by the service's days.
 *
 * @param transactions the ids of all that was bought on it
 */
record Quote(String id, Consignment consignment, double ounces, List<String> transactions) {
    static Quote of(Consignment consignment, double ounces) {
        return new Quote(Ids.next("shipment"), consignment, ounces, new CopyOnWriteArrayList<>());
    }

    List<UspsService> services() {
        return UspsService.forOunces(ounces);
    }

    String rateId(UspsService service) {
        return id + "r" + service.days();
    }

    static String idInRate(String rateId) {
        return rateId.replaceFirst("r\\d$", "");
    }

    Optional<UspsService> service(String rateId) {
        return services().stream()
                .filter(service -> rateId(service).equals(rateId))
                .findFirst();
    }
}
