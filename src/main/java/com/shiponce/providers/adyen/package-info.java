/** Adyen's standard webhook and its Checkout API. */
@NullMarked
package com.shiponce.providers.adyen;

import org.jspecify.annotations.NullMarked;
