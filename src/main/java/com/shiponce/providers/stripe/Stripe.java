package com.shiponce.providers.stripe;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.shiponce.core.accounts.Account;
import com.shiponce.core.accounts.Mode;
import com.shiponce.core.accounts.ProviderInfo;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.payments.PaymentEvent;
import com.shiponce.core.payments.PaymentProvider;
import com.shiponce.core.payments.WebhookRequest;
import com.shiponce.providers.http.ProviderHttp;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The adapter for Stripe. */
public final class Stripe implements PaymentProvider {
    private static final ProviderInfo INFO = new ProviderInfo(
            "stripe",
            "Stripe",
            ProviderInfo.Kind.PAYMENTS,
            "https://api.stripe.com",
            List.of("webhookSecret"),
            List.of("apiKey", "orderIdKey", "orderPrefix", "baseUrl", "callsPerSecond", "timeoutMillis"));

    private final ProviderHttp http = new ProviderHttp(
            "Stripe",
            key -> "Bearer " + key,
            body -> body.path("error").path("message").asText(""));

    @Override
    public ProviderInfo info() {
        return INFO;
    }

    @Override
    public Optional<Mode> modeOf(String apiKey) {
        return Stream.of(Mode.values())
                .filter(mode -> apiKey.matches("[rs]k_" + mode.code() + "_.*"))
                .findFirst();
    }

    @Override
    public void testConnection(Account account) {
        var _ = http.get(account, List.of("v1", "balance"), Map.of()).json();
    }

    @Override
    public PaymentEvent read(Account account, WebhookRequest request) {
        StripeSignature.verify(request, requireNonNull(account.webhookSecret()));
        JsonNode event = request.json();
        JsonNode live = event.path("livemode");
        if (live.isBoolean() && live.booleanValue() != (account.mode() == Mode.LIVE)) {
            throw Refusal.invalid("Wrong mode: this is a %s event, and account %s is in %s mode."
                    .formatted(
                            live.booleanValue() ? "live" : "test",
                            account.name(),
                            account.mode().code()));
        }
        return StripeEventReader.read(account, event);
    }
}
