/** One running ShipOnce: its home, its database, its core and its listener. */
@NullMarked
package com.shiponce.node;

import org.jspecify.annotations.NullMarked;
