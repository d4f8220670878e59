/** Webhook intake and the ledger: each movement of money is booked once. */
@NullMarked
package com.shiponce.core.payments;

import org.jspecify.annotations.NullMarked;
