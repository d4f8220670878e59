package com.shiponce.providers.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.shiponce.core.carriers.AddressCheck;
import com.shiponce.core.common.Address;
import com.shiponce.core.common.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Addresses in the shape that EasyPost and Shippo share. */
public final class PlainAddresses {
    private PlainAddresses() {}

    public static ObjectNode json(Address address) {
        return Json.MAPPER
                .createObjectNode()
                .put("name", address.name())
                .put("company", address.company())
                .put("street1", address.street1())
                .put("street2", address.street2())
                .put("city", address.city())
                .put("state", address.state())
                .put("zip", address.postalCode())
                .put("country", address.country())
                .put("phone", address.phone())
                .removeNulls();
    }

    public static AddressCheck check(Address given, JsonNode checked, JsonNode isValid, List<String> messages) {
        if (!isValid.asBoolean()) {
            return new AddressCheck(
                    isValid.isBoolean() ? AddressCheck.Verdict.UNDELIVERABLE : AddressCheck.Verdict.UNSURE,
                    null,
                    messages);
        }
        Address suggestion = Fields.suggestion(
                given,
                List.of(checked.path("street1"), checked.path("street2")),
                checked.path("city"),
                checked.path("state"),
                Fields.text(checked.path("zip"), ""));
        return new AddressCheck(AddressCheck.Verdict.DELIVERABLE, suggestion, messages);
    }

    /** City, state and country. */
    public static @Nullable String place(JsonNode location) {
        return Fields.place(location.path("city"), location.path("state"), location.path("country"));
    }
}
