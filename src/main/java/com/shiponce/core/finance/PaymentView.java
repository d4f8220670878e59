package com.shiponce.core.finance;

import com.shiponce.core.common.Money;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One real payment.
 *
 * @param order the order that it is for or, if it is not {@code matched}, the one that it names
 * @param net what was captured, less refunds and chargebacks
 * @param refundable the most that may be refunded now: what is too much, less the refunds that are on their way
 * @param deliveries the webhooks about it, of which {@code repeatedDeliveries} were copies
 * @param refunds those that ShipOnce asked for
 */
public record PaymentView(
        String account,
        String id,
        @Nullable String order,
        boolean matched,
        Instant firstSeenAt,
        Money captured,
        Money net,
        Money refundable,
        long deliveries,
        long repeatedDeliveries,
        List<RefundView> refunds) {}
