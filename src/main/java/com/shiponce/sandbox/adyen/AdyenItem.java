package com.shiponce.sandbox.adyen;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.shiponce.core.common.Digests;
import com.shiponce.core.common.Json;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;

/**
 * One notification item. Its amount is in Adyen's own minor units.
 *
 * @param original empty where the event gives no originalReference
 */
public record AdyenItem(
        String code,
        boolean success,
        String psp,
        String original,
        String merchantReference,
        long value,
        String currency) {

    /** The body of a webhook that carries these items, each signed with the key. */
    public static String signed(String hexKey, List<AdyenItem> items) {
        ObjectNode body = Json.MAPPER.createObjectNode().put("live", "false");
        ArrayNode list = body.putArray("notificationItems");
        items.forEach(item -> list.addObject().set("NotificationRequestItem", item.json(hexKey)));
        return Json.write(body);
    }

    private ObjectNode json(String hexKey) {
        String signed = String.join(
                ":",
                psp,
                original,
                AdyenSide.MERCHANT_ACCOUNT,
                merchantReference,
                Long.toString(value),
                currency,
                code,
                Boolean.toString(success));
        ObjectNode item = Json.MAPPER
                .createObjectNode()
                .put("eventCode", code)
                .put(
                        "eventDate",
                        OffsetDateTime.now(ZoneOffset.UTC)
                                .truncatedTo(ChronoUnit.SECONDS)
                                .toString())
                .put("merchantAccountCode", AdyenSide.MERCHANT_ACCOUNT)
                .put("merchantReference", merchantReference)
                .put("originalReference", original.isEmpty() ? null : original)
                .put("paymentMethod", "visa")
                .put("pspReference", psp)
                .put("success", Boolean.toString(success));
        item.putObject("amount").put("currency", currency).put("value", value);
        item.putObject("additionalData")
                .put(
                        "hmacSignature",
                        Base64.getEncoder()
                                .encodeToString(
                                        Digests.hmacSha256(HexFormat.of().parseHex(hexKey), signed.getBytes(UTF_8))));
        return item.removeNulls();
    }
}
