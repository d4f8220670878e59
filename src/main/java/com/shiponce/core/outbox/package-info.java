/** Events for other systems, written in the transaction that makes them true. */
@NullMarked
package com.shiponce.core.outbox;

import org.jspecify.annotations.NullMarked;
