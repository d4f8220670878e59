package com.shiponce.core.payments;

import com.shiponce.core.accounts.Account;
import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Coded;
import com.shiponce.core.orders.Order;
import org.jspecify.annotations.Nullable;

/** Which order a payment is for, and on whose word. */
public record OrderLink(String orderId, Source source) {
    /** Weakest first. A link is replaced only by a stronger one, so the order of arrival does not decide. */
    public enum Source implements Coded {
        /** A field that shops also use for other things, such as a cart's or a customer's id. */
        HINT,
        /** The field that the account keeps its order ids in. */
        ORDER_FIELD,
        /** Someone in finance attached it. */
        PERSON
    }

    /** The one rule for a payment's order: the account's prefix, then the text without the space around it. */
    public static @Nullable OrderLink of(Account account, String named, Source source) {
        String id = account.orderPrefix() + named.strip();
        boolean possible =
                !named.isBlank() && id.codePointCount(0, id.length()) <= Order.MAX_ID_LENGTH && Checks.isStorable(id);
        return possible ? new OrderLink(id, source) : null;
    }

    boolean outranks(@Nullable OrderLink other) {
        return other == null || source.compareTo(other.source) > 0;
    }
}
