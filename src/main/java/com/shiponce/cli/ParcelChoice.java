package com.shiponce.cli;

import com.shiponce.core.Services;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.labels.ParcelKey;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Names a parcel. Whatever the order leaves in no doubt may be left out. */
final class ParcelChoice {
    @Parameters(paramLabel = "ORDER", description = "The order's id.")
    String order = "";

    @Option(names = "--fulfillment", paramLabel = "ID", description = "Needed if the order has several.")
    @Nullable
    String fulfillment;

    @Option(names = "--parcel", paramLabel = "N", description = "From 1. Needed if the fulfillment has several.")
    @Nullable
    Integer parcel;

    ParcelKey in(Services services) {
        if (fulfillment != null && parcel != null) {
            return new ParcelKey(order, fulfillment, parcel);
        }
        List<ParcelKey> matches = services.overview().order(order).order().fulfillments().stream()
                .filter(part -> fulfillment == null || fulfillment.equals(part.id()))
                .flatMap(part -> IntStream.rangeClosed(1, part.parcels().size())
                        .filter(number -> parcel == null || parcel == number)
                        .mapToObj(number -> new ParcelKey(order, part.id(), number)))
                .toList();
        if (matches.isEmpty()) {
            throw Refusal.notFound("Order %s has no such parcel.".formatted(order));
        }
        if (matches.size() > 1) {
            throw Refusal.invalid(matches.stream()
                    .map(key -> "--fulfillment %s --parcel %d".formatted(key.fulfillment(), key.parcel()))
                    .collect(Collectors.joining("; ", "Order " + order + " has several parcels. Name one: ", ".")));
        }
        return matches.getFirst();
    }
}
