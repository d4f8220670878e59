/** Views that span orders, payments, labels and cases. */
@NullMarked
package com.shiponce.core.overview;

import org.jspecify.annotations.NullMarked;
