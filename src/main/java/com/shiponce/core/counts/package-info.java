/** Counts that orders share, such as the stock of a SKU or the seats on a tour. */
@NullMarked
package com.shiponce.core.counts;

import org.jspecify.annotations.NullMarked;
