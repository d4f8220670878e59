/** Orders: what was sold, where it goes and in which parcels. */
@NullMarked
package com.shiponce.core.orders;

import org.jspecify.annotations.NullMarked;
