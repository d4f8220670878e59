/** The sandbox as Adyen. */
@NullMarked
package com.shiponce.sandbox.adyen;

import org.jspecify.annotations.NullMarked;
