/** Buying, looking up, handing over and voiding labels: each parcel is charged once. */
@NullMarked
package com.shiponce.core.labels;

import org.jspecify.annotations.NullMarked;
