/** Asking carriers before buying: prices across accounts, and whether an address will do. */
@NullMarked
package com.shiponce.core.rating;

import org.jspecify.annotations.NullMarked;
