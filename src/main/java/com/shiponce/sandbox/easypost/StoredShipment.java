package com.shiponce.sandbox.easypost;

import com.fasterxml.jackson.databind.JsonNode;
import com.shiponce.sandbox.postage.Charge;
import com.shiponce.sandbox.postage.LabelPicture;
import com.shiponce.sandbox.postage.UspsService;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A shipment as it was created.
 *
 * @param fields what the client sent
 */
record StoredShipment(String id, long number, Instant createdAt, JsonNode fields) {

    static @Nullable String orderIn(JsonNode fields) {
        return fields.at("/options/print_custom_1").textValue();
    }

    @Nullable
    String order() {
        return orderIn(fields);
    }

    @Nullable
    String reference() {
        return fields.path("reference").textValue();
    }

    double ounces() {
        return fields.at("/parcel/weight").asDouble();
    }

    String zip() {
        return fields.at("/to_address/zip").asText();
    }

    List<UspsService> services() {
        return ounces() > UspsService.MAX_OUNCES ? List.of() : List.of(UspsService.values());
    }

    String rateId(UspsService service) {
        return id.replace("shp_", "rate_") + service.days();
    }

    /** The field that makes the address undeliverable: no street or city, or in the US a malformed or all-zero ZIP. */
    Optional<String> badAddressField() {
        JsonNode to = fields.path("to_address");
        boolean badZip = to.path("country").asText("US").equals("US") && !zip().matches("(?!00000)\\d{5}(-?\\d{4})?");
        return Stream.of("street1", "city")
                .filter(field -> to.path(field).asText("").isBlank())
                .findFirst()
                .or(() -> badZip ? Optional.of("zip") : Optional.empty());
    }

    byte[] picture(Charge charge) {
        String banner = UspsService.named(charge.service()).orElseThrow().banner();
        return LabelPicture.png(charge, banner, lines("from_address"), lines("to_address"), zip());
    }

    private List<String> lines(String whose) {
        return Stream.of("name", "company", "street1", "street2", "city state zip")
                .map(line -> Stream.of(line.split(" "))
                        .map(field -> fields.path(whose).path(field).asText(""))
                        .collect(Collectors.joining(" ")))
                .filter(line -> !line.isBlank())
                .map(line -> line.toUpperCase(Locale.ROOT))
                .toList();
    }
}
