/** The port that a carrier's adapter fills. */
@NullMarked
package com.shiponce.core.carriers;

import org.jspecify.annotations.NullMarked;
