/** Comparing what a carrier billed with our rows. */
@NullMarked
package com.shiponce.core.reconcile;

import org.jspecify.annotations.NullMarked;
