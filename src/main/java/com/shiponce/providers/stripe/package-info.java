/** Stripe's webhooks and API. */
@NullMarked
package com.shiponce.providers.stripe;

import org.jspecify.annotations.NullMarked;
