package com.shiponce.sandbox.carrier;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.shiponce.core.common.Json;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An address as the sandbox's carriers judge it. A field that was not sent is empty. */
public record Postal(String name, String street, String city, String state, String zip, String country) {
    private static final Map<String, String> ABBREVIATIONS =
            Map.of("STREET", "ST", "LANE", "LN", "ROAD", "RD", "AVENUE", "AVE");

    /** What can make an address undeliverable. */
    public enum Flaw {
        STREET,
        CITY,
        ZIP
    }

    /** From the shape that EasyPost and Shippo share. */
    public static Postal plain(JsonNode address) {
        return new Postal(
                address.path("name").asText(address.path("company").asText("")),
                (address.path("street1").asText("") + " "
                                + address.path("street2").asText(""))
                        .strip(),
                address.path("city").asText(""),
                address.path("state").asText(""),
                address.path("zip").asText(""),
                address.path("country").asText("US"));
    }

    public static String street(JsonNode lines) {
        return lines.valueStream().map(JsonNode::asText).collect(Collectors.joining(" "));
    }

    /** No street or city, or in the US a malformed or all-zero ZIP code. */
    public Optional<Flaw> flaw() {
        if (street.isBlank()) {
            return Optional.of(Flaw.STREET);
        }
        if (city.isBlank()) {
            return Optional.of(Flaw.CITY);
        }
        return country.equals("US") && !zip.matches("(?!00000)\\d{5}(-?\\d{4})?")
                ? Optional.of(Flaw.ZIP)
                : Optional.empty();
    }

    /** The flaw as EasyPost and Shippo name the field. */
    public Optional<String> flawedField() {
        return flaw().map(flaw -> flaw == Flaw.STREET ? "street1" : flaw.name().toLowerCase(Locale.ROOT));
    }

    /** As the post would write it: in capitals, and with the kind of street abbreviated. */
    public Postal standard() {
        String shortened = Stream.of(street.toUpperCase(Locale.ROOT).split(" "))
                .map(word -> ABBREVIATIONS.getOrDefault(word, word))
                .collect(Collectors.joining(" "));
        return new Postal(name, shortened, city.toUpperCase(Locale.ROOT), state.toUpperCase(Locale.ROOT), zip, country);
    }

    public ObjectNode plainJson() {
        return Json.MAPPER
                .createObjectNode()
                .put("name", name)
                .put("street1", street)
                .put("city", city)
                .put("state", state)
                .put("zip", zip)
                .put("country", country);
    }

    List<String> lines() {
        return Stream.of(name, street, city + " " + state + " " + zip)
                .filter(line -> !line.isBlank())
                .map(line -> line.toUpperCase(Locale.ROOT))
                .toList();
    }
}
