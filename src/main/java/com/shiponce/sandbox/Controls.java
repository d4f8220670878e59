package com.shiponce.sandbox;

import static java.util.Objects.requireNonNullElse;

import com.shiponce.core.carriers.Tracking;
import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Money;
import com.shiponce.core.common.Refusal;
import com.shiponce.sandbox.adyen.AdyenItem;
import com.shiponce.sandbox.adyen.AdyenSide;
import com.shiponce.sandbox.carrier.CarrierSide;
import com.shiponce.sandbox.faults.FaultPlan;
import com.shiponce.sandbox.faults.Faults;
import com.shiponce.sandbox.faults.Operation;
import com.shiponce.sandbox.stripe.StripePayment;
import com.shiponce.sandbox.stripe.StripeSide;
import com.shiponce.sandbox.wire.Answer;
import com.shiponce.sandbox.wire.Courier;
import com.shiponce.sandbox.wire.Incoming;
import com.shiponce.sandbox.wire.Side;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The routes under /sandbox, by which a person switches faults, reads the bill and makes a customer pay. */
final class Controls implements Side {
    private static final int MAX_GAP_MILLIS = 10_000;

    /**
     * A payment, and where to announce it.
     *
     * @param provider stripe, unless it says adyen
     * @param webhookUrl without one, the payment's webhooks never come
     * @param repeatAfterMillis sends each event a second time after this gap
     */
    record Checkout(
            @Nullable String provider,
            @Nullable String order,
            Money amount,
            @Nullable String webhookUrl,
            @Nullable Integer repeatAfterMillis) {
        Checkout {
            Checks.range(Checks.required(amount, "amount").minor(), "amount", 1, Long.MAX_VALUE);
            Checks.range(repeatAfterMillis, "repeatAfterMillis", 0, MAX_GAP_MILLIS);
        }
    }

    /** A carrier sees a box. */
    record BoxScan(String trackingNumber, Tracking.Status status) {
        BoxScan {
            Checks.required(trackingNumber, "trackingNumber");
            Checks.required(status, "status");
        }
    }

    private final Function<String, CarrierSide> carriers;
    private final StripeSide stripe;
    private final AdyenSide adyen;

    Controls(Function<String, CarrierSide> carriers, StripeSide stripe, AdyenSide adyen) {
        this.carriers = carriers;
        this.stripe = stripe;
        this.adyen = adyen;
    }

    @Override
    public Optional<Answer> answer(Incoming request) {
        if (!request.path().startsWith("/sandbox/")) {
            return Optional.empty();
        }
        String provider = request.query().getOrDefault("provider", "easypost");
        Faults faults = switch (provider) {
            case "stripe" -> stripe.faults();
            case "adyen" -> adyen.faults();
            default -> carriers.apply(provider).faults();
        };
        switch (request.method() + " " + request.path()) {
            case "GET /sandbox/bill" -> {
                return Optional.of(Answer.json(200, bill(carriers.apply(provider))));
            }
            case "POST /sandbox/payments" -> {
                return Optional.of(Answer.json(200, pay(request.json(Checkout.class))));
            }
            case "POST /sandbox/scans" -> {
                BoxScan scan = request.json(BoxScan.class);
                return Optional.of(
                        Answer.json(200, carriers.apply(provider).bill().scan(scan.trackingNumber(), scan.status())));
            }
            case "POST /sandbox/faults/expire-tokens" -> faults.tokens().expire();
            case "GET /sandbox/faults" -> {}
            case "PUT /sandbox/faults" -> faults.follow(request.json(FaultPlan.class));
            case "DELETE /sandbox/faults" -> faults.clear();
            case "POST /sandbox/faults/release" -> faults.release();
            default -> {
                return Optional.empty();
            }
        }
        return Optional.of(Answer.json(200, faults.plan()));
    }

    private static Map<String, Object> bill(CarrierSide carrier) {
        Map<String, Integer> requests = new LinkedHashMap<>();
        Stream.of(Operation.values()).forEach(operation -> requests.put(operation.code(), carrier.requests(operation)));
        return Map.of("charges", carrier.bill().charges(), "requests", requests);
    }

    private Map<String, Object> pay(Checkout checkout) {
        return switch (requireNonNullElse(checkout.provider(), "stripe")) {
            case "stripe" -> {
                Optional.ofNullable(checkout.webhookUrl()).ifPresent(stripe.refundWebhooks()::sendTo);
                StripePayment payment = stripe.pay(checkout.order(), checkout.amount());
                yield announce(checkout, payment.id(), payment.events(), stripe::deliver);
            }
            case "adyen" -> {
                Optional.ofNullable(checkout.webhookUrl()).ifPresent(adyen.refundWebhooks()::sendTo);
                AdyenItem payment = adyen.pay(requireNonNullElse(checkout.order(), ""), checkout.amount());
                yield announce(checkout, payment.psp(), List.of(payment), adyen::deliver);
            }
            default -> throw Refusal.invalid("provider must be stripe or adyen.");
        };
    }

    private static <E> Map<String, Object> announce(
            Checkout checkout, String payment, List<E> events, BiFunction<String, E, Courier.Receipt> deliver) {
        String url = checkout.webhookUrl();
        Integer gap = checkout.repeatAfterMillis();
        List<Courier.Receipt> deliveries = url == null
                ? List.of()
                : events.stream()
                        .flatMap(event -> gap == null
                                ? Stream.of(deliver.apply(url, event))
                                : Courier.twice(() -> deliver.apply(url, event), Duration.ofMillis(gap)).stream())
                        .toList();
        return Map.of("payment", payment, "deliveries", deliveries);
    }
}
