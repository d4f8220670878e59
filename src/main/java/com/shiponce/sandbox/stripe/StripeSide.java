package com.shiponce.sandbox.stripe;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.shiponce.core.accounts.AccountSettings;
import com.shiponce.core.accounts.Mode;
import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Digests;
import com.shiponce.core.common.Money;
import com.shiponce.core.common.RequestIds;
import com.shiponce.core.payments.WebhookRequest;
import com.shiponce.sandbox.faults.Faults;
import com.shiponce.sandbox.wire.Answer;
import com.shiponce.sandbox.wire.Courier;
import com.shiponce.sandbox.wire.Ids;
import com.shiponce.sandbox.wire.Incoming;
import com.shiponce.sandbox.wire.Side;
import com.shiponce.sandbox.wire.Subscription;
import com.shiponce.sandbox.wire.Timetable;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Stripe's own books of payments, and the signed events that announce them. Nothing is delivered unasked. */
public final class StripeSide implements Side {
    public static final String API_KEY = "sk_test_sandbox";
    public static final String WEBHOOK_SECRET = "whsec_sandbox";
    public static final String SIGNATURE_HEADER = "Stripe-Signature";

    private final List<StripePayment> payments = new ArrayList<>();
    private final Map<String, Long> refundedMinor = new HashMap<>();
    private final List<StripeEvent> raised = new ArrayList<>();
    private final StripeApi api = new StripeApi(this);
    private final String baseUrl;
    private final Subscription refundWebhooks;

    public StripeSide(String baseUrl, Timetable timetable) {
        this.baseUrl = baseUrl;
        this.refundWebhooks = new Subscription(timetable);
    }

    /** An account that takes this side's webhooks. */
    public AccountSettings account() {
        return new AccountSettings(
                "stripe", Mode.TEST, API_KEY, WEBHOOK_SECRET, baseUrl, null, null, null, null, null, Map.of());
    }

    /** A customer pays. Each call is new money. */
    public synchronized StripePayment pay(@Nullable String order, Money amount) {
        Checks.range(amount.minor(), "amount", 1, Long.MAX_VALUE);
        StripeEvents events = new StripeEvents(Ids.next("pi"), Ids.next("ch"), order, amount);
        StripePayment payment = new StripePayment(events.intentId(), events.chargeId(), order, amount, events.paid());
        payments.add(payment);
        raised.addAll(payment.events());
        return payment;
    }

    /** Pays some of a payment back, and gives refund.created and charge.refunded. */
    public List<StripeEvent> refund(StripePayment payment, long minor) {
        return refund(payment, minor, Map.of());
    }

    synchronized List<StripeEvent> refund(StripePayment payment, long minor, Map<String, String> metadata) {
        Checks.range(minor, "A refund", 1, kept(payment));
        long total = refundedMinor.merge(payment.id(), minor, Long::sum);
        List<StripeEvent> events = new StripeEvents(payment.id(), payment.chargeId(), payment.order(), payment.amount())
                .refunded(minor, total, metadata);
        raised.addAll(events);
        return events;
    }

    /** Every event that was raised, delivered or not, oldest first. */
    public synchronized List<StripeEvent> events() {
        return List.copyOf(raised);
    }

    /** Where refunds that are asked for through the API are announced. */
    public Subscription refundWebhooks() {
        return refundWebhooks;
    }

    public Faults faults() {
        return api.faults;
    }

    public void forgetIdempotencyKeys() {
        api.keys.forget();
    }

    public synchronized List<StripePayment> payments() {
        return List.copyOf(payments);
    }

    /** A payment's minor units, less its refunds. */
    public synchronized long kept(StripePayment payment) {
        return payment.amount().minor() - refundedMinor.getOrDefault(payment.id(), 0L);
    }

    /** The value of {@link #SIGNATURE_HEADER} for a delivery made at the given time. */
    public String signature(String body, Instant at) {
        byte[] digest =
                Digests.hmacSha256(WEBHOOK_SECRET.getBytes(UTF_8), (at.getEpochSecond() + "." + body).getBytes(UTF_8));
        return "t=" + at.getEpochSecond() + ",v1=" + HexFormat.of().formatHex(digest);
    }

    /** A new signed delivery, for handing to the core without HTTP. */
    public WebhookRequest request(StripeEvent event) {
        Instant now = Instant.now();
        String signature = signature(event.body(), now);
        return new WebhookRequest(
                RequestIds.next(),
                now,
                name -> name.equalsIgnoreCase(SIGNATURE_HEADER) ? signature : null,
                event.body().getBytes(UTF_8));
    }

    public Courier.Receipt deliver(String url, StripeEvent event) {
        return Courier.post(url, Map.of(SIGNATURE_HEADER, signature(event.body(), Instant.now())), event.body());
    }

    /** Sends a second copy after the gap, whether or not the first has been answered. */
    public List<Courier.Receipt> deliverTwice(String url, StripeEvent event, Duration gap) {
        return Courier.twice(() -> deliver(url, event), gap);
    }

    @Override
    public Optional<Answer> answer(Incoming request) throws InterruptedException {
        return api.answer(request);
    }
}
