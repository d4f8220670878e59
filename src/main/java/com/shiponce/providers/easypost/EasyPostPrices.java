package com.shiponce.providers.easypost;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.shiponce.core.accounts.ProviderFailure;
import com.shiponce.core.accounts.ProviderFailure.Kind;
import com.shiponce.core.carriers.Rate;
import com.shiponce.core.common.Money;
import com.shiponce.core.common.Refusal;
import com.shiponce.providers.http.ProviderText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** EasyPost's decimal amounts: rates have two places and fees five. */
final class EasyPostPrices {
    private static final String FEE_CURRENCY = "USD";
    private static final Pattern AMOUNT = Pattern.compile("\\d{1,9}(\\.\\d{1,20})?");

    private EasyPostPrices() {}

    static Money ofRate(JsonNode rate) {
        return rounded(amount(rate.path("rate")), currency(rate));
    }

    /** Every charged fee. On a shop's own carrier account postage is no fee, and the rate stands for it. */
    static Money cost(JsonNode shipment, @Nullable Rate asked) {
        JsonNode selected = shipment.path("selected_rate");
        List<JsonNode> charged = shipment.path("fees")
                .valueStream()
                .filter(fee -> fee.path("charged").asBoolean(true))
                .toList();
        BigDecimal fees =
                charged.stream().map(fee -> amount(fee.path("amount"))).reduce(BigDecimal.ZERO, BigDecimal::add);
        if (charged.stream().anyMatch(fee -> fee.path("type").asText().equals("PostageFee"))) {
            return rounded(fees, currency(selected));
        }
        Money postage = asked != null && !selected.hasNonNull("rate") ? asked.price() : ofRate(selected);
        // Dollars cannot be added to postage in another currency.
        return postage.currency().equals(FEE_CURRENCY) ? rounded(postage.major().add(fees), FEE_CURRENCY) : postage;
    }

    private static String currency(JsonNode rate) {
        return requireNonNullElse(ProviderText.of(rate.path("currency")), FEE_CURRENCY);
    }

    private static BigDecimal amount(JsonNode field) {
        if (!AMOUNT.matcher(field.asText()).matches()) {
            throw unreadable(null);
        }
        return new BigDecimal(field.asText());
    }

    private static Money rounded(BigDecimal major, String currency) {
        try {
            return Money.ofMajor(major.setScale(Money.digits(currency), RoundingMode.HALF_UP), currency);
        } catch (Refusal e) {
            throw unreadable(e);
        }
    }

    private static ProviderFailure unreadable(@Nullable Refusal cause) {
        return new ProviderFailure(Kind.TRANSIENT, "EasyPost's reply has no readable price.", Duration.ZERO, cause);
    }
}
