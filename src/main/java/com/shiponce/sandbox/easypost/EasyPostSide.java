package com.shiponce.sandbox.easypost;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.shiponce.core.accounts.AccountSettings;
import com.shiponce.core.accounts.Mode;
import com.shiponce.core.common.Json;
import com.shiponce.sandbox.faults.Faults;
import com.shiponce.sandbox.faults.FrontDesk;
import com.shiponce.sandbox.faults.Operation;
import com.shiponce.sandbox.postage.Bill;
import com.shiponce.sandbox.postage.Charge;
import com.shiponce.sandbox.wire.Answer;
import com.shiponce.sandbox.wire.Incoming;
import com.shiponce.sandbox.wire.Side;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** EasyPost's routes, with the bill that they run up and the faults that they suffer. */
public final class EasyPostSide implements Side {
    public static final String API_KEY = "EZTK_sandbox";

    private static final Pattern ON_SHIPMENT =
            Pattern.compile("(GET|POST) /(?:v2/shipments|files)/([^/.]+)(|/buy|/refund|\\.png)");

    private final Bill bill = new Bill();
    private final Faults faults = new Faults();
    private final FrontDesk desk = new FrontDesk(faults, new ErrorJson(), API_KEY);
    private final Shipments shipments;
    private final String baseUrl;

    public EasyPostSide(String baseUrl) {
        this.baseUrl = baseUrl;
        this.shipments = new Shipments(bill, faults, baseUrl);
    }

    /** An account that buys here. */
    public AccountSettings account(int callsPerSecond, int timeoutMillis) {
        return new AccountSettings(
                "easypost",
                Mode.TEST,
                API_KEY,
                null,
                baseUrl,
                callsPerSecond,
                timeoutMillis,
                null,
                null,
                null,
                Map.of());
    }

    public Bill bill() {
        return bill;
    }

    public Faults faults() {
        return faults;
    }

    /** Every request that arrived, whatever came of it. A create that buys at once counts as a buy. */
    public int requests(Operation operation) {
        return desk.requests(operation);
    }

    /** Bills a label that someone bought on the carrier's own site. */
    public Charge plantForeignLabel() {
        return plantLabel(null, null);
    }

    /** Bills a label on a new shipment. Under a reference that has been bought before, it is that parcel's second. */
    public Charge plantLabel(@Nullable String reference, @Nullable String order) {
        ObjectNode fields = Json.MAPPER.createObjectNode().put("reference", reference);
        fields.putObject("to_address").put("name", "Sample recipient");
        fields.putObject("parcel").put("weight", 16);
        fields.putObject("options").put("print_custom_1", order);
        return shipments.plant(fields);
    }

    @Override
    public Optional<Answer> answer(Incoming request) throws InterruptedException {
        if (request.is("POST", "/v2/shipments")) {
            JsonNode fields = request.json(JsonNode.class).path("shipment");
            Operation operation = Shipments.buysAtOnce(fields) ? Operation.BUY : Operation.CREATE;
            return Optional.of(
                    desk.serve(request, operation, StoredShipment.orderIn(fields), () -> shipments.create(fields)));
        }
        if (request.is("GET", "/v2/shipments")) {
            return Optional.of(desk.serve(request, Operation.LIST, null, () -> shipments.list(request.query())));
        }
        Matcher route = ON_SHIPMENT.matcher(request.method() + " " + request.path());
        if (!route.matches()) {
            return Optional.empty();
        }
        String id = route.group(2);
        return switch (route.group(1) + route.group(3)) {
            case "GET" -> serve(request, Operation.LOOKUP, id, shipments::lookUp);
            case "GET.png" -> serve(request, Operation.DOWNLOAD, id, shipments::picture);
            case "POST/refund" -> serve(request, Operation.VOID, id, shipments::refund);
            case "POST/buy" -> {
                String rateId = request.json(JsonNode.class).at("/rate/id").asText();
                yield serve(request, Operation.BUY, id, shipment -> shipments.buy(shipment, rateId));
            }
            default -> Optional.empty();
        };
    }

    private Optional<Answer> serve(
            Incoming request, Operation operation, String id, Function<StoredShipment, Answer.Send> work)
            throws InterruptedException {
        Optional<StoredShipment> shipment = shipments.find(id);
        String order = shipment.map(StoredShipment::order).orElse(null);
        return Optional.of(
                desk.serve(request, operation, order, () -> shipment.map(work).orElseGet(ErrorJson::notFound)));
    }
}
