package com.shiponce.providers.stripe;

import com.shiponce.core.common.Money;
import com.shiponce.core.common.Refusal;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;

/** Stripe's minor units, which are ISO 4217's except for a few currencies. */
final class StripeUnits {
    private static final Map<String, Integer> DIGITS = Map.of("ISK", 2, "MGA", 0);

    private StripeUnits() {}

    static Money toMoney(long units, String stripeCurrency) {
        String currency = stripeCurrency.toUpperCase(Locale.ROOT);
        return Money.ofMajor(BigDecimal.valueOf(units, digits(currency)), currency);
    }

    private static int digits(String currency) {
        if (currency.equals("UGX")) {
            throw Refusal.invalid(
                    "Stripe's documents disagree on the unit of UGX by a factor of 100, so it is not guessed.");
        }
        return DIGITS.getOrDefault(currency, Money.digits(currency));
    }
}
