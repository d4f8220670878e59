package com.shiponce.core.carriers;

/**
 * What the core may count on. Whatever a carrier's documents leave in doubt is declared the unsafe way.
 *
 * @param refusesSecondBuy it refuses a second buy on one handle, so an unknown buy may be sent again
 * @param inspectsWithoutLag {@link Carrier#inspect} shows a void as soon as it is accepted
 * @param recoversFiles {@link Carrier#inspect} gives a label's file or a link to it
 * @param maxPieces the most parcels that one buy can cover; 1 where each is bought loose
 * @param voidCancelsGroup voiding one piece of a shipment voids them all
 */
public record Abilities(
        boolean refusesSecondBuy,
        boolean inspectsWithoutLag,
        boolean recoversFiles,
        int maxPieces,
        boolean voidCancelsGroup) {}
