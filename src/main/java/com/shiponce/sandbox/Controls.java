package com.shiponce.sandbox;

import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Money;
import com.shiponce.sandbox.easypost.EasyPostSide;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The routes under /sandbox, by which a person switches faults, reads the bill and makes a customer pay. */
final class Controls implements Side {
    private static final int MAX_GAP_MILLIS = 10_000;

    /**
     * A payment, and where to announce it.
     *
     * @param repeatAfterMillis sends each event a second time after this gap
     */
    record Checkout(
            @Nullable String order,
            Money amount,
            String webhookUrl,
            @Nullable Integer repeatAfterMillis) {
        Checkout {
            Checks.required(amount, "amount");
            Checks.required(webhookUrl, "webhookUrl");
            Checks.range(repeatAfterMillis, "repeatAfterMillis", 0, MAX_GAP_MILLIS);
        }
    }

    private final EasyPostSide carrier;
    private final StripeSide stripe;

    Controls(EasyPostSide carrier, StripeSide stripe) {
        this.carrier = carrier;
        this.stripe = stripe;
    }

    @Override
    public Optional<Answer> answer(Incoming request) {
        Faults faults = carrier.faults();
        switch (request.method() + " " + request.path()) {
            case "GET /sandbox/bill" -> {
                return Optional.of(Answer.json(200, bill()));
            }
            case "POST /sandbox/payments" -> {
                return Optional.of(Answer.json(200, pay(request.json(Checkout.class))));
            }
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

    private Map<String, Object> bill() {
        Map<String, Integer> requests = new LinkedHashMap<>();
        Stream.of(Operation.values()).forEach(operation -> requests.put(operation.code(), carrier.requests(operation)));
        return Map.of("charges", carrier.bill().charges(), "requests", requests);
    }

    private Map<String, Object> pay(Checkout checkout) {
        StripePayment payment = stripe.pay(checkout.order(), checkout.amount());
        Integer gap = checkout.repeatAfterMillis();
        List<Courier.Receipt> deliveries = payment.events().stream()
                .flatMap(event -> gap == null
                        ? Stream.of(stripe.deliver(checkout.webhookUrl(), event))
                        : stripe.deliverTwice(checkout.webhookUrl(), event, Duration.ofMillis(gap)).stream())
                .toList();
        return Map.of("payment", payment.id(), "deliveries", deliveries);
    }
}
