package com.shiponce.core.carriers;

import java.util.List;

/**
 * A carrier's answer to "did this buy go through?". Nothing seen proves nothing.
 *
 * @param labels those that certainly bear a piece's reference, or were bought on its handle
 * @param candidates those that the carrier offers as possible matches; a person chooses among them
 * @param voided the references of pieces whose label the carrier says was voided, without naming it
 */
public record Sighting(List<CarrierLabel> labels, List<CarrierLabel> candidates, List<String> voided) {
    public static final Sighting NOTHING = of(List.of());

    public static Sighting of(List<CarrierLabel> labels) {
        return new Sighting(labels, List.of(), List.of());
    }
}
