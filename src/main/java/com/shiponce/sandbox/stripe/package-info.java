/** The sandbox as Stripe. */
@NullMarked
package com.shiponce.sandbox.stripe;

import org.jspecify.annotations.NullMarked;
