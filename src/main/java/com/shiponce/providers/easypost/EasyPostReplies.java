package com.shiponce.providers.easypost;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.shiponce.core.accounts.ProviderFailure;
import com.shiponce.core.accounts.ProviderFailure.Kind;
import com.shiponce.core.carriers.CarrierLabel;
import com.shiponce.core.carriers.LabelId;
import com.shiponce.core.carriers.LabelNews;
import com.shiponce.core.carriers.Offer;
import com.shiponce.core.carriers.Rate;
import com.shiponce.core.carriers.RefundState;
import com.shiponce.core.common.Page;
import com.shiponce.providers.http.ProviderText;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads EasyPost's shipments. Only ids, tracking numbers and prices must be there; without them it throws. */
final class EasyPostReplies {
    private static final Pattern EXPRESS = Pattern.compile("(?i)express|overnight|(next|2nd|2)_?day");
    private static final Set<String> SCANNED = Set.of(
            "in_transit", "out_for_delivery", "delivered", "available_for_pickup", "return_to_sender", "failure");

    private EasyPostReplies() {}

    static Offer offer(JsonNode shipment) {
        return new Offer(
                required(shipment, "id"),
                shipment.path("rates").valueStream().map(EasyPostReplies::rate).toList(),
                shipment.path("messages")
                        .valueStream()
                        .map(message -> EasyPostErrors.join(": ", message.path("carrier"), message.path("message")))
                        .toList());
    }

    static boolean hasPostage(JsonNode shipment) {
        return shipment.path("postage_label").isObject();
    }

    /**
     * @param handle the shipment that we asked about
     * @param asked the rate that we bought, to stand in where the reply does not repeat it
     */
    static CarrierLabel label(JsonNode shipment, String handle, @Nullable Rate asked) {
        if (!handle.equals(text(shipment.path("id"), handle))) {
            throw unreadable("it is about another shipment");
        }
        JsonNode selected = shipment.path("selected_rate");
        JsonNode postage = shipment.path("postage_label");
        String carrier = text(selected.path("carrier"), asked == null ? "" : asked.carrier());
        Instant boughtAt = time(postage).or(() -> time(shipment)).orElseGet(Instant::now);
        boolean scanned = SCANNED.contains(shipment.path("status").asText())
                || SCANNED.contains(shipment.at("/tracker/status").asText());
        return new CarrierLabel(
                new LabelId(handle, required(shipment, "tracking_code"), carrier, null),
                ProviderText.of(shipment.path("reference")),
                text(selected.path("service"), asked == null ? "" : asked.service()),
                EasyPostPrices.cost(shipment, asked),
                boughtAt,
                voidBy(carrier, boughtAt),
                new LabelNews(
                        refund(shipment), scanned, postage.path("label_url").textValue(), null));
    }

    static RefundState refund(JsonNode shipment) {
        return switch (shipment.path("refund_status").asText()) {
            case "submitted" -> RefundState.REQUESTED;
            case "refunded" -> RefundState.CREDITED;
            case "rejected" -> RefundState.REJECTED;
            case "not_applicable" -> RefundState.NOT_BILLED;
            default -> RefundState.NONE;
        };
    }

    /** A page that cannot be read whole is a failure: taken for the end, it would hide every charge behind it. */
    static Page<CarrierLabel> page(JsonNode page, @Nullable String after) {
        JsonNode shipments = page.path("shipments");
        if (!shipments.isArray() || !page.path("has_more").isBoolean()) {
            throw unreadable("it lacks shipments or has_more");
        }
        List<CarrierLabel> labels = new ArrayList<>();
        String last = after;
        for (JsonNode shipment : shipments) {
            last = required(shipment, "id");
            if (hasPostage(shipment) || shipment.hasNonNull("tracking_code")) {
                labels.add(label(shipment, last, null));
            }
        }
        boolean hasMore = page.path("has_more").booleanValue();
        if (hasMore && Objects.equals(last, after)) {
            throw unreadable("the list breaks off before its end");
        }
        return new Page<>(List.copyOf(labels), hasMore ? last : null);
    }

    static ProviderFailure unreadable(String why) {
        return new ProviderFailure(Kind.TRANSIENT, "EasyPost's reply cannot be read: " + why + ".");
    }

    private static Rate rate(JsonNode rate) {
        String service = text(rate.path("service"), "");
        JsonNode days = rate.path("delivery_days");
        return new Rate(
                required(rate, "id"),
                text(rate.path("carrier"), ""),
                service,
                null,
                EasyPostPrices.ofRate(rate),
                days.isInt() ? days.intValue() : null,
                EXPRESS.matcher(service).find());
    }

    private static @Nullable Instant voidBy(String carrier, Instant boughtAt) {
        if (carrier.startsWith("USPS")) {
            return boughtAt.plus(Duration.ofDays(30));
        }
        return carrier.startsWith("UPS") || carrier.startsWith("FedEx") ? boughtAt.plus(Duration.ofDays(90)) : null;
    }

    private static Optional<Instant> time(JsonNode object) {
        try {
            return Optional.ofNullable(object.path("created_at").textValue()).map(Instant::parse);
        } catch (DateTimeException _) {
            return Optional.empty();
        }
    }

    private static String text(JsonNode field, String otherwise) {
        return requireNonNullElse(ProviderText.of(field), otherwise);
    }

    private static String required(JsonNode object, String field) {
        String text = ProviderText.of(object.path(field));
        if (text == null) {
            throw unreadable("it has no " + field);
        }
        return text;
    }
}
