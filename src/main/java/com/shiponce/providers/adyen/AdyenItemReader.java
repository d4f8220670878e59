package com.shiponce.providers.adyen;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.shiponce.core.accounts.Account;
import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Json;
import com.shiponce.core.common.Money;
import com.shiponce.core.common.References;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.ledger.Fact;
import com.shiponce.core.ledger.Fact.Kind;
import com.shiponce.core.payments.OrderLink;
import com.shiponce.core.payments.PaymentEvent;
import com.shiponce.core.payments.PaymentName;
import com.shiponce.core.payments.PaymentProvider;
import com.shiponce.providers.http.MinorUnits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns one notification item into facts about money. {@code success} false means that the named thing did not happen. */
final class AdyenItemReader {
    static final MinorUnits UNITS =
            new MinorUnits("Adyen", Map.of("CLP", 2, "ISK", 2, "IDR", 0, "CVE", 0), Set.of("MGA", "BIF"));

    /** Codes whose pspReference is no payment's, and that change none. */
    private static final Set<String> NOT_ABOUT_A_PAYMENT =
            Set.of("REPORT_AVAILABLE", "RECURRING_CONTRACT", "ORDER_OPENED", "ORDER_CLOSED");

    private final Account account;
    private final JsonNode item;
    private final String code;
    private final String merchantReference;
    private final List<Fact> facts = new ArrayList<>();
    private @Nullable String currency;

    private AdyenItemReader(Account account, JsonNode item) {
        this.account = account;
        this.item = item;
        this.code = Checks.oneLine(item.path("eventCode").asText("unknown"), 100);
        this.merchantReference = item.path("merchantReference").asText("");
    }

    static PaymentEvent read(Account account, JsonNode item) {
        return new AdyenItemReader(account, item).read();
    }

    private PaymentEvent read() {
        // With its signature, a stored item could be sent in again by anyone who can read it.
        if (item.path("additionalData") instanceof ObjectNode data) {
            data.remove("hmacSignature");
        }
        byte[] payload = Json.bytes(item);
        String id = null;
        try {
            String psp = Checks.id(
                    item.path("pspReference").asText(""), "The item's pspReference", PaymentEvent.MAX_ID_LENGTH);
            String original = Checks.text(
                    item.path("originalReference").asText(""),
                    "The item's originalReference",
                    PaymentEvent.MAX_ID_LENGTH);
            boolean success = item.path("success").asBoolean();
            id = String.join(":", psp, code, Boolean.toString(success), requireNonNullElse(original, ""));
            if (success) {
                readSuccess(psp);
            }
            readOurRefund(success);
            return new PaymentEvent(
                    id, code, payload, payment(psp, original), order(), currency, List.copyOf(facts), null);
        } catch (Refusal problem) {
            return PaymentEvent.unreadable(id, code, payload, order(), problem.getMessage());
        }
    }

    private void readSuccess(String psp) {
        switch (code) {
            case "AUTHORISATION" -> add(capturedAtOnce() ? Kind.CAPTURED_SO_FAR : Kind.HELD, "");
            case "CAPTURE" -> add(Kind.CAPTURE, captureId(psp));
            case "CAPTURE_FAILED" -> {
                // An automatic capture had no event of its own, so its failure is the first word of it.
                if (capturedAtOnce()) {
                    add(Kind.CAPTURE, captureId(psp));
                }
                add(Kind.CAPTURE_FAILED, captureId(psp));
            }
            case "CANCELLATION", "TECHNICAL_CANCEL" -> facts.add(Fact.of(Kind.CANCELLED, 0));
            case "CANCEL_OR_REFUND" -> {
                switch (item.path("additionalData").path("modification.action").asText("")) {
                    case "refund" -> add(Kind.REFUND, psp);
                    case "cancel" -> facts.add(Fact.of(Kind.CANCELLED, 0));
                    default ->
                        throw Refusal.invalid("The item does not say whether it was a cancellation or a refund.");
                }
            }
            case "REFUND" -> add(Kind.REFUND, psp);
            case "REFUND_FAILED", "REFUNDED_REVERSED" -> add(Kind.REFUND_FAILED, psp);
            case "REFUND_WITH_DATA" -> add(Kind.PAID_OUT, psp);
            case "CHARGEBACK" -> add(Kind.CHARGEBACK, psp);
            case "SECOND_CHARGEBACK" -> add(Kind.CHARGEBACK, psp + ":second");
            case "CHARGEBACK_REVERSED" -> add(Kind.CHARGEBACK_REVERSED, psp);
            default -> {
                // New codes may appear at any time. They are kept, and move no money.
            }
        }
    }

    private void readOurRefund(boolean success) {
        if (isOurRefund() && code.equals("REFUND")) {
            facts.add(new Fact(success ? Kind.OUR_REFUND_MADE : Kind.OUR_REFUND_FAILED, merchantReference, 0, 0));
        } else if (isOurRefund() && success && (code.equals("REFUND_FAILED") || code.equals("REFUNDED_REVERSED"))) {
            facts.add(new Fact(Kind.OUR_REFUND_FAILED, merchantReference, 0, 0));
        }
    }

    /** A payment that is captured at once has one capture, whatever references its events bear. */
    private String captureId(String psp) {
        return capturedAtOnce() ? "" : psp;
    }

    /** No field says how a payment is captured, and some methods are captured at once even under manual capture. */
    private boolean capturedAtOnce() {
        String method = item.path("paymentMethod").asText("");
        return !"manual".equals(account.options().get("capture"))
                || Stream.of(account.options()
                                .getOrDefault("capturedAtOnce", "")
                                .split("[,;\\s]+", -1))
                        .anyMatch(listed -> !listed.isEmpty() && listed.equalsIgnoreCase(method));
    }

    /** The events of one dispute share a pspReference, and some of them give no originalReference. */
    private @Nullable PaymentName payment(String psp, @Nullable String original) {
        if (NOT_ABOUT_A_PAYMENT.contains(code)) {
            return null;
        }
        if (original != null) {
            return PaymentName.of(original, code.contains("CHARGEBACK") ? psp : null);
        }
        return code.equals("AUTHORISATION") ? PaymentName.of(psp, null) : PaymentName.perhapsAlias(psp);
    }

    /** On a modification, merchantReference may be the modification's own. */
    private @Nullable OrderLink order() {
        return isOurRefund()
                ? null
                : OrderLink.of(
                        account,
                        merchantReference,
                        code.equals("AUTHORISATION") ? OrderLink.Source.ORDER_FIELD : OrderLink.Source.HINT);
    }

    private boolean isOurRefund() {
        return References.isOne(PaymentProvider.RefundOrder.REFERENCE_PREFIX, merchantReference);
    }

    private void add(Kind kind, String id) {
        JsonNode amount = item.path("amount");
        Money money = UNITS.toMoney(
                amount.path("value"), "amount", amount.path("currency").asText(""));
        currency = money.currency();
        facts.add(new Fact(kind, id, money.minor(), 0));
    }
}
