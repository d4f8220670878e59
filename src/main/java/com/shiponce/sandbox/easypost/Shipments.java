package com.shiponce.sandbox.easypost;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.shiponce.core.carriers.RefundState;
import com.shiponce.core.common.Refusal;
import com.shiponce.sandbox.faults.Fault;
import com.shiponce.sandbox.faults.Faults;
import com.shiponce.sandbox.faults.Operation;
import com.shiponce.sandbox.postage.Bill;
import com.shiponce.sandbox.postage.Charge;
import com.shiponce.sandbox.postage.TrackingNumbers;
import com.shiponce.sandbox.postage.UspsService;
import com.shiponce.sandbox.wire.Answer;
import com.shiponce.sandbox.wire.Ids;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What EasyPost does with a request that reaches it. */
final class Shipments {
    private static final int MAX_PAGE_SIZE = 100;

    private final Map<String, StoredShipment> byId = new ConcurrentHashMap<>();
    private final AtomicLong created = new AtomicLong();
    private final TrackingNumbers trackingNumbers = new TrackingNumbers();
    private final Bill bill;
    private final Faults faults;
    private final String baseUrl;

    Shipments(Bill bill, Faults faults, String baseUrl) {
        this.bill = bill;
        this.faults = faults;
        this.baseUrl = baseUrl;
    }

    Optional<StoredShipment> find(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    static boolean buysAtOnce(JsonNode fields) {
        return fields.hasNonNull("service") && fields.hasNonNull("carrier_accounts");
    }

    Answer.Send create(JsonNode fields) {
        for (String field : List.of("to_address", "from_address", "parcel")) {
            if (!fields.path(field).isObject()) {
                return ErrorJson.invalid("PARAMETER.REQUIRED", "Missing required parameter.", field, "cannot be blank");
            }
        }
        if (!(fields.at("/parcel/weight").asDouble() > 0)) {
            return ErrorJson.invalid("PARCEL.PARAMETERS.INVALID", "Invalid parcel.", "weight", "must be above 0");
        }
        StoredShipment shipment = store(fields);
        return buysAtOnce(fields)
                ? sell(
                        shipment,
                        service ->
                                service.wireName().equals(fields.path("service").asText()),
                        201)
                : Answer.json(201, ShipmentJson.of(shipment, null, baseUrl));
    }

    Answer.Send buy(StoredShipment shipment, String rateId) {
        return sell(shipment, service -> shipment.rateId(service).equals(rateId), 200);
    }

    Answer.Send lookUp(StoredShipment shipment) {
        return Answer.json(200, ShipmentJson.of(shipment, visibleCharge(shipment, Operation.LOOKUP), baseUrl));
    }

    Answer.Send refund(StoredShipment shipment) {
        return bill.requestRefund(shipment.id())
                .map(charge -> Answer.json(200, ShipmentJson.of(shipment, charge, baseUrl)))
                .orElseGet(ErrorJson::refundUnavailable);
    }

    Answer.Send picture(StoredShipment shipment) {
        return bill.on(shipment.id())
                .map(charge -> Answer.bytes(200, "image/png", shipment.picture(charge)))
                .orElseGet(ErrorJson::notFound);
    }

    /** Bought shipments, newest first. */
    Answer.Send list(Map<String, String> query) {
        String beforeId = query.get("before_id");
        if (beforeId != null
                && faults.draw(Operation.LIST, null, Fault.BREAKS_OFF::equals).isPresent()) {
            return new ErrorJson().serverError(500);
        }
        long before = find(requireNonNullElse(beforeId, ""))
                .map(StoredShipment::number)
                .orElse(Long.MAX_VALUE);
        int size = Math.clamp(parameter(query, "page_size", Integer::valueOf, 20), 1, MAX_PAGE_SIZE);
        Instant start = parameter(query, "start_datetime", Instant::parse, Instant.MIN);
        Instant end = parameter(query, "end_datetime", Instant::parse, Instant.MAX);
        List<ObjectNode> found = byId.values().stream()
                .filter(shipment -> shipment.number() < before)
                .filter(shipment -> !shipment.createdAt().isBefore(start)
                        && !shipment.createdAt().isAfter(end))
                .sorted(Comparator.comparingLong(StoredShipment::number).reversed())
                .flatMap(shipment -> Stream.ofNullable(visibleCharge(shipment, Operation.LIST))
                        .map(charge -> ShipmentJson.of(shipment, charge, baseUrl)))
                .limit(size + 1L)
                .toList();
        return Answer.json(
                200, Map.of("shipments", found.stream().limit(size).toList(), "has_more", found.size() > size));
    }

    Charge plant(JsonNode fields) {
        return charge(store(fields), UspsService.GROUND_ADVANTAGE).orElseThrow();
    }

    private StoredShipment store(JsonNode fields) {
        StoredShipment shipment = new StoredShipment(Ids.next("shp"), created.incrementAndGet(), Instant.now(), fields);
        byId.put(shipment.id(), shipment);
        return shipment;
    }

    private Answer.Send sell(StoredShipment shipment, Predicate<UspsService> chosen, int status) {
        Optional<UspsService> service =
                shipment.services().stream().filter(chosen).findFirst();
        if (service.isEmpty()) {
            return ErrorJson.invalid("SHIPMENT.MISSING_RATE", "No such rate.", "rate", "is not of this shipment");
        }
        Optional<String> badField = shipment.badAddressField();
        if (badField.isPresent()) {
            return ErrorJson.invalid(
                    "ADDRESS.VERIFY.FAILURE", "Unable to verify address.", badField.get(), "is missing or not valid");
        }
        return charge(shipment, service.get())
                .map(charge -> Answer.json(status, ShipmentJson.of(shipment, charge, baseUrl)))
                .orElseGet(() -> Answer.error(422, "SHIPMENT.POSTAGE.EXISTS", "This shipment already has postage."));
    }

    private Optional<Charge> charge(StoredShipment shipment, UspsService service) {
        Charge charge = new Charge(
                shipment.id(),
                shipment.reference(),
                shipment.order(),
                trackingNumbers.next(),
                service.wireName(),
                service.price(shipment.ounces()),
                Instant.now(),
                RefundState.NONE,
                false);
        return bill.add(charge) ? Optional.of(charge) : Optional.empty();
    }

    private @Nullable Charge visibleCharge(StoredShipment shipment, Operation read) {
        return bill.on(shipment.id())
                .filter(_ -> faults.draw(read, shipment.order(), Fault.LAGGING::equals)
                        .isEmpty())
                .orElse(null);
    }

    private static <T> T parameter(Map<String, String> query, String name, Function<String, T> parse, T otherwise) {
        try {
            return query.containsKey(name) ? parse.apply(query.get(name)) : otherwise;
        } catch (NumberFormatException | DateTimeException e) {
            throw new Refusal(Refusal.Kind.INVALID, name + " cannot be read.", e);
        }
    }
}
