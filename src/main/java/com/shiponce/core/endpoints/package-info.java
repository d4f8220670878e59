/** Delivers the outbox to the shop's own systems: at least once, and in order for each order and endpoint. */
@NullMarked
package com.shiponce.core.endpoints;

import org.jspecify.annotations.NullMarked;
