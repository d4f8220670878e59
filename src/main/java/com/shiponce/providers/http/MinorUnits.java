package com.shiponce.providers.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.shiponce.core.common.Money;
import com.shiponce.core.common.Refusal;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * A provider's minor units, which are ISO 4217's except for a few currencies.
 *
 * @param digits the decimals of the currencies where it differs
 * @param inDoubt currencies for which its documents give no clear answer
 */
public record MinorUnits(String provider, Map<String, Integer> digits, Set<String> inDoubt) {

    /** Refuses anything but a whole number that is not negative, given as a number or as text. */
    public Money toMoney(JsonNode units, String field, String providersCurrency) {
        if (!(units.isIntegralNumber() || units.isTextual())
                || units.asLong(-1) < 0
                || !Long.toString(units.asLong()).equals(units.asText())) {
            throw Refusal.invalid("The event's %s is not a whole, positive number.".formatted(field));
        }
        String currency = providersCurrency.toUpperCase(Locale.ROOT);
        return Money.ofMajor(BigDecimal.valueOf(units.asLong(), digitsOf(currency)), currency);
    }

    /** Only for amounts that came from this provider, or parts of them that it can hold. */
    public long fromMoney(Money money) {
        try {
            return money.major().movePointRight(digitsOf(money.currency())).longValueExact();
        } catch (ArithmeticException e) {
            throw new Refusal(
                    Refusal.Kind.INVALID, "%s cannot move so fine an amount as %s.".formatted(provider, money), e);
        }
    }

    private int digitsOf(String currency) {
        if (inDoubt.contains(currency)) {
            throw Refusal.invalid("%s's documents leave the unit of %s in doubt, so it is not guessed."
                    .formatted(provider, currency));
        }
        return digits.getOrDefault(currency, Money.digits(currency));
    }
}
