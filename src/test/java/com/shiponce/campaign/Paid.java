package com.shiponce.campaign;

import java.util.function.LongSupplier;

/**
 * A payment in its provider's books.
 *
 * @param refundAsked all that anyone asked to have refunded of it
 * @param kept asks the provider what is left of it
 */
record Paid(String id, long minor, long refundAsked, LongSupplier kept) {}
