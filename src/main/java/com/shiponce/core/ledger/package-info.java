/** The money rules, as pure functions: what a payment's events prove, what to book, and what an order's sums mean. */
@NullMarked
package com.shiponce.core.ledger;

import org.jspecify.annotations.NullMarked;
