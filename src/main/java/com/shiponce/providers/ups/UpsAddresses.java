package com.shiponce.providers.ups;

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
import org.jspecify.annotations.Nullable;

/** Addresses as UPS writes them. */
final class UpsAddresses {
    private static final int MAX_NAME_LENGTH = 35;

    private UpsAddresses() {}

    /** A shipper or a recipient. */
    static ObjectNode party(Address address) {
        ObjectNode party = Json.MAPPER
                .createObjectNode()
                .put("Name", name(address.company() != null ? address.company() : address.name()))
                .put("AttentionName", name(address.recipient()));
        String phone = Consignments.phoneDigits(address);
        if (phone != null) {
            party.putObject("Phone").put("Number", phone);
        }
        String postalCode = address.postalCode();
        ObjectNode place = party.putObject("Address");
        Consignments.streetLines(address).forEach(place.putArray("AddressLine")::add);
        place.put("City", address.city())
                .put("StateProvinceCode", address.state())
                .put("PostalCode", postalCode == null ? null : postalCode.replaceAll("[ -]", ""))
                .put("CountryCode", address.country())
                .removeNulls();
        return party.removeNulls();
    }

    static JsonNode validation(Address address) {
        ObjectNode body = Json.MAPPER.createObjectNode();
        ObjectNode key = body.putObject("XAVRequest").putObject("AddressKeyFormat");
        Consignments.streetLines(address).forEach(key.putArray("AddressLine")::add);
        String zip = address.postalCode();
        key.put("PoliticalDivision2", address.city())
                .put("PoliticalDivision1", address.state())
                .put("PostcodePrimaryLow", zip == null ? null : ProviderText.cut(zip, 5))
                .put("CountryCode", address.country())
                .removeNulls();
        return body;
    }

    /** An indicator speaks by being there; its value is empty. */
    static AddressCheck check(JsonNode reply, Address given) {
        JsonNode response = reply.path("XAVResponse");
        if (response.has("NoCandidatesIndicator")) {
            return new AddressCheck(Verdict.UNDELIVERABLE, null, List.of("UPS knows no such address."));
        }
        Address suggestion = Fields.each(response.path("Candidate")).stream()
                .findFirst()
                .map(candidate -> suggestion(given, candidate.path("AddressKeyFormat")))
                .orElse(null);
        return response.has("ValidAddressIndicator")
                ? new AddressCheck(Verdict.DELIVERABLE, suggestion, List.of())
                : new AddressCheck(Verdict.UNSURE, suggestion, List.of("UPS found no single match for this address."));
    }

    private static @Nullable Address suggestion(Address given, JsonNode key) {
        return Fields.suggestion(
                given,
                Fields.each(key.path("AddressLine")),
                key.path("PoliticalDivision2"),
                key.path("PoliticalDivision1"),
                Fields.join("-", key.path("PostcodePrimaryLow"), key.path("PostcodeExtendedLow")));
    }

    private static @Nullable String name(@Nullable String name) {
        return name == null ? null : ProviderText.cut(name, MAX_NAME_LENGTH);
    }
}
