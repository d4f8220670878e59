/** Labels after their purchase: where their parcels are, which were never used, and whether voided ones were repaid. */
@NullMarked
package com.shiponce.core.postage;

import org.jspecify.annotations.NullMarked;
