package com.shiponce.sandbox.stripe;

import com.shiponce.core.common.Money;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Money that a customer paid.
 *
 * @param id the payment intent's
 * @param order null where the shop's checkout named none
 * @param events charge.succeeded, payment_intent.succeeded and checkout.session.completed, in that order
 */
public record StripePayment(
        String id, String chargeId, @Nullable String order, Money amount, List<StripeEvent> events) {}
