package com.shiponce.core.finance;

import com.shiponce.core.cases.CaseKind;
import com.shiponce.core.cases.CaseView;
import com.shiponce.core.cases.Cases;
import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Coded;
import com.shiponce.core.common.Money;
import com.shiponce.core.common.Page;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.orders.Order;
import java.util.List;
import org.jspecify.annotations.Nullable;
import retrofit2.http.Body;
import retrofit2.http.GET;
import retrofit2.http.POST;
import retrofit2.http.Path;
import retrofit2.http.Query;

/** The Finance screen. To keep an extra payment, close its case with the reason. */
public interface Finance {
    /** One entry a currency. */
    @GET("api/finance/totals")
    Page<Totals> totals();

    /** The cases about money, customers' and carriers', newest first: the open ones, or the closed ones if {@code closed} is true. */
    @GET("api/finance/cases")
    Page<CaseView> cases(
            @Query("kind") @Nullable CaseKind kind,
            @Query("closed") @Nullable Boolean closed,
            @Query("limit") @Nullable Integer limit,
            @Query("after") @Nullable String after);

    /** Payments that have money and no order, whether or not they have waited long enough to be a case. */
    @GET("api/finance/unmatched")
    Page<PaymentView> unmatched(@Query("limit") @Nullable Integer limit, @Query("after") @Nullable String after);

    /** An order's payments side by side, with a plain statement of what they amount to. */
    @GET("api/orders/{id}/payments")
    Review review(@Path("id") String orderId);

    @GET("api/payments/{account}/{id}")
    PaymentView payment(@Path("account") String account, @Path("id") String id);

    /** Refunds no more than the payment's {@code refundable}, and waits for the provider's first answer. */
    @POST("api/payments/{account}/{id}/refunds")
    PaymentView refund(@Path("account") String account, @Path("id") String id, @Body NewRefund refund);

    /** Asks the provider now about the payment's refunds that are still unknown. */
    @POST("api/payments/{account}/{id}/refunds/lookup")
    PaymentView lookUpRefunds(@Path("account") String account, @Path("id") String id);

    /** Ends an unknown refund as failed, on a person's word. It is never sent again, and is still watched. */
    @POST("api/payments/{account}/{id}/refunds/{number}/confirm-not-made")
    PaymentView confirmNotRefunded(
            @Path("account") String account,
            @Path("id") String id,
            @Path("number") int number,
            @Body Cases.Decision decision);

    /** Links a payment to an order, whatever its events say now or later. */
    @POST("api/payments/{account}/{id}/attach")
    PaymentView attach(@Path("account") String account, @Path("id") String id, @Body Attach attach);

    /**
     * Customers' money in one currency.
     *
     * @param atRisk in open cases
     * @param recovered sent back to customers on orders that had a case for holding too much
     * @param kept in cases that a person closed with a reason
     */
    record Totals(String currency, long openCases, Money atRisk, Money recovered, Money kept) {}

    /**
     * What an order's payments amount to.
     *
     * @param repeatedDeliveries webhooks that came again and moved no money
     */
    record Review(
            String order,
            Money total,
            Money paid,
            Verdict verdict,
            String statement,
            long repeatedDeliveries,
            List<PaymentView> payments) {}

    /** The kind of thing that a review found. */
    enum Verdict implements Coded {
        NOTHING_AMISS,
        /** It may look like a second charge, but is one payment that was announced again. */
        REPEATED_DELIVERY,
        SECOND_PAYMENT,
        /** Short, too much, in another currency, or for a cancelled order. */
        OTHER_DIFFERENCE
    }

    /**
     * A refund to make.
     *
     * @param number one more than the payment's refunds so far, so that a repeat of this command refunds nothing
     */
    record NewRefund(int number, Money amount, @Nullable String reason) {
        public NewRefund {
            Checks.range(number, "number", 1, 1000);
            if (Checks.required(amount, "amount").minor() <= 0) {
                throw Refusal.invalid("amount must be more than zero.");
            }
            reason = Checks.optionalReason(reason);
        }
    }

    record Attach(String order, String reason) {
        public Attach {
            order = Checks.id(order, "order", Order.MAX_ID_LENGTH);
            reason = Checks.reason(reason);
        }
    }
}
