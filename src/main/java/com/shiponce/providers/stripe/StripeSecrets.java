package com.shiponce.providers.stripe;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.regex.Pattern;

/** Removes what would let a reader of a stored event act on its payment. */
final class StripeSecrets {
    /** A client secret also turns up inside redirect links. */
    private static final Pattern CLIENT_SECRET = Pattern.compile("_secret_[\\w%-]+");

    private StripeSecrets() {}

    static void removeFrom(JsonNode node) {
        if (node instanceof ObjectNode object) {
            object.remove("client_secret");
            for (Map.Entry<String, JsonNode> field : object.properties()) {
                String text = field.getValue().textValue();
                if (text != null && text.contains("_secret_")) {
                    field.setValue(object.textNode(CLIENT_SECRET.matcher(text).replaceAll("_removed")));
                }
            }
        }
        node.forEach(StripeSecrets::removeFrom);
    }
}
