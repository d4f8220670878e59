package com.shiponce.providers.ups;

import com.fasterxml.jackson.databind.JsonNode;
import com.shiponce.core.carriers.Tracking;
import com.shiponce.core.carriers.Tracking.Status;
import com.shiponce.providers.http.Fields;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Reads UPS's tracking. */
final class UpsTracking {
    private static final DateTimeFormatter LOCAL_TIME = DateTimeFormatter.ofPattern("uuuuMMddHHmmss", Locale.ROOT);

    private UpsTracking() {}

    /** A number that UPS does not know comes as a shipment with a warning and no package. */
    static Optional<Tracking> read(JsonNode reply, String number) {
        return Fields.each(reply.at("/trackResponse/shipment")).stream()
                .flatMap(shipment -> Fields.each(shipment.path("package")).stream())
                .filter(parcel ->
                        Fields.text(parcel.path("trackingNumber"), number).equals(number))
                .findFirst()
                .map(parcel -> {
                    List<JsonNode> newestFirst = Fields.each(parcel.path("activity"));
                    return new Tracking(
                            number,
                            status(
                                    newestFirst.isEmpty()
                                            ? parcel.path("currentStatus")
                                            : newestFirst.getFirst().path("status")),
                            newestFirst.stream()
                                    .flatMap(activity -> scan(activity).stream())
                                    .toList());
                });
    }

    private static Optional<Tracking.Scan> scan(JsonNode activity) {
        JsonNode place = activity.at("/location/address");
        try {
            Instant at = LocalDateTime.parse(
                            activity.path("date").asText() + Fields.text(activity.path("time"), "000000"), LOCAL_TIME)
                    .toInstant(ZoneOffset.of(Fields.text(activity.path("gmtOffset"), "Z")));
            return Optional.of(new Tracking.Scan(
                    at,
                    status(activity.path("status")),
                    Fields.text(activity.at("/status/description"), ""),
                    Fields.place(place.path("city"), place.path("stateProvince"), place.path("countryCode"))));
        } catch (DateTimeException _) {
            return Optional.empty();
        }
    }

    private static Status status(JsonNode status) {
        return switch (status.path("type").asText()) {
            case "M" -> Status.PRE_TRANSIT;
            case "P", "I", "W", "DO" ->
                status.path("code").asText().equals("OT") ? Status.OUT_FOR_DELIVERY : Status.IN_TRANSIT;
            case "O" -> Status.OUT_FOR_DELIVERY;
            case "D" -> Status.DELIVERED;
            case "RS" -> Status.RETURNED;
            case "X" -> Status.PROBLEM;
            default -> Status.UNKNOWN;
        };
    }
}
