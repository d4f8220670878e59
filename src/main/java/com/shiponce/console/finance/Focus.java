package com.shiponce.console.finance;

import com.shiponce.core.finance.PaymentView;

/** What a person has chosen to look at. */
sealed interface Focus {
    record OnCase(long id) implements Focus {}

    record OnOrder(String id) implements Focus {}

    record OnPayment(String account, String id) implements Focus {
        static OnPayment of(PaymentView payment) {
            return new OnPayment(payment.account(), payment.id());
        }
    }
}
