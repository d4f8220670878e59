package com.shiponce.providers.fedex;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.shiponce.core.carriers.AddressCheck;
import com.shiponce.core.carriers.AddressCheck.Verdict;
import com.shiponce.core.common.Address;
import com.shiponce.core.common.Json;
import com.shiponce.providers.http.Consignments;
import com.shiponce.providers.http.Fields;
import com.shiponce.providers.http.ProviderText;
import java.util.List;

/** Addresses as FedEx writes them. */
final class FedExAddresses {
    private FedExAddresses() {}

    static ObjectNode place(Address address) {
        ObjectNode place = Json.MAPPER.createObjectNode();
        Consignments.streetLines(address).forEach(place.putArray("streetLines")::add);
        return place.put("city", address.city())
                .put("stateOrProvinceCode", address.state())
                .put("postalCode", address.postalCode())
                .put("countryCode", address.country())
                .removeNulls();
    }

    /** FedEx makes no label without a phone number, so the sender's stands in for a customer who gave none. */
    static ObjectNode party(Address address, Address sender) {
        String name = address.name();
        String company = address.company();
        ObjectNode party = Json.MAPPER.createObjectNode();
        party.putObject("contact")
                .put("personName", name == null ? null : ProviderText.cut(name, 70))
                .put("companyName", company == null ? null : ProviderText.cut(company, 35))
                .put("phoneNumber", Consignments.phoneDigits(address.phone() == null ? sender : address))
                .removeNulls();
        return party.set("address", place(address));
    }

    static JsonNode validation(Address address) {
        ObjectNode body = Json.MAPPER.createObjectNode();
        body.putArray("addressesToValidate").addObject().set("address", place(address));
        return body;
    }

    /** DPV says that the post delivers to this very door. It is known in few countries. */
    static AddressCheck check(JsonNode reply, Address given) {
        JsonNode resolved = reply.at("/output/resolvedAddresses/0");
        JsonNode attributes = resolved.path("attributes");
        List<String> messages =
                Fields.each(resolved.path(resolved.has("customerMessages") ? "customerMessages" : "customerMessage"))
                        .stream()
                        .map(message -> Fields.text(
                                message.path("message"), Fields.text(message.path("code"), message.asText())))
                        .toList();
        if (!attributes.path("DPV").asBoolean()
                && !attributes.path("Resolved").asBoolean(true)
                && Consignments.isAmerican(given)) {
            return new AddressCheck(
                    Verdict.UNDELIVERABLE,
                    null,
                    messages.isEmpty() ? List.of("FedEx knows no such address.") : messages);
        }
        Address suggestion = Fields.suggestion(
                given,
                Fields.each(resolved.path("streetLinesToken")),
                resolved.path("city"),
                resolved.path("stateOrProvinceCode"),
                Fields.text(
                        resolved.path("postalCode"),
                        Fields.text(
                                resolved.at("/postalCodeToken/value"), requireNonNullElse(given.postalCode(), ""))));
        return new AddressCheck(
                attributes.path("DPV").asBoolean() ? Verdict.DELIVERABLE : Verdict.UNSURE, suggestion, messages);
    }
}
