package com.shiponce.core.orders;

import java.time.Instant;

/**
 * Marks an order that a person has edited. The fields in which it differs from the store's copy are that person's.
 *
 * @param storeCopy the store's last copy or, for an order that a person added, the order as they added it
 */
public record PersonsEdit(Instant at, Order storeCopy) {}
