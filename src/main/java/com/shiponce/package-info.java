/** ShipOnce: each payment is booked once, and each parcel is charged one label. */
@NullMarked
package com.shiponce;

import org.jspecify.annotations.NullMarked;
