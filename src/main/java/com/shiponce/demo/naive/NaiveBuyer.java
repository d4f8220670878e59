package com.shiponce.demo.naive;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.shiponce.core.common.Address;
import com.shiponce.core.common.Json;
import com.shiponce.core.orders.Order;
import com.shiponce.sandbox.easypost.EasyPostSide;
import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;

/** Buys a label in one call, and tries again if that fails. That is right for as long as no reply is lost. */
public final class NaiveBuyer {
    private static final double GRAMS_PER_OUNCE = 28.3495;
    private static final OkHttpClient CLIENT = new OkHttpClient();
    private static final RetryPolicy<Object> THREE_TRIES = RetryPolicy.builder()
            .handle(IOException.class)
            .withMaxAttempts(3)
            .withDelay(Duration.ofMillis(200))
            .build();

    private NaiveBuyer() {}

    public static void buy(String baseUrl, String reference, Address from, Order order) {
        int grams = order.parcel("1", 1).orElseThrow().weightGrams();
        Map<String, Object> shipment = Map.of(
                "reference", reference,
                "from_address", address(from),
                "to_address", address(requireNonNull(order.shipTo())),
                "parcel", Map.of("weight", Math.round(grams / GRAMS_PER_OUNCE * 10) / 10.0),
                "options", Map.of("print_custom_1", reference),
                "service", order.express() ? "Express" : requireNonNullElse(order.service(), "GroundAdvantage"),
                "carrier_accounts", List.of("ca_sandbox"));
        Request request = new Request.Builder()
                .url(baseUrl + "/v2/shipments")
                .header("Authorization", "Bearer " + EasyPostSide.API_KEY)
                .post(RequestBody.create(Json.write(Map.of("shipment", shipment)), MediaType.get("application/json")))
                .build();
        Failsafe.with(THREE_TRIES).run(() -> {
            try (Response response = CLIENT.newCall(request).execute()) {
                if (!response.isSuccessful()) {
                    throw new IOException("The carrier answered " + response.code());
                }
            }
        });
    }

    private static JsonNode address(Address address) {
        ObjectNode json = Json.MAPPER.valueToTree(address);
        return json.put("zip", address.postalCode()).without("postalCode");
    }
}
