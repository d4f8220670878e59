package com.shiponce.cli;

import static com.shiponce.cli.Report.row;

import com.shiponce.core.common.Page;
import com.shiponce.core.finance.Finance;
import com.shiponce.core.finance.PaymentView;
import com.shiponce.core.finance.RefundView;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Payments and their refunds, for people. */
final class PaymentReports {
    private static final String HEADINGS =
            "ACCOUNT, PAYMENT, FIRST SEEN, ORDER, CAPTURED, NET, REFUNDABLE, WEBHOOKS, REPEATS";

    private PaymentReports() {}

    static Report unmatched(Page<PaymentView> payments) {
        return Report.ofPage(payments, "Every payment has its order.", HEADINGS, PaymentReports::cells);
    }

    static Report review(Finance.Review review) {
        Report report = new Report()
                .line("Order %s: %s".formatted(review.order(), review.statement()))
                .field("Total", review.total())
                .field("Paid", review.paid());
        return withPayments(report, review.payments());
    }

    static Report payment(PaymentView payment) {
        return withPayments(new Report(), List.of(payment));
    }

    private static Report withPayments(Report report, List<PaymentView> payments) {
        return report.table(HEADINGS, payments, PaymentReports::cells)
                .table(
                        "PAYMENT, REFUND, AMOUNT, STATE, REFERENCE, ASKED BY, NOTE",
                        payments.stream()
                                .flatMap(payment -> payment.refunds().stream().map(refund -> cells(payment, refund)))
                                .toList(),
                        Function.identity());
    }

    private static List<@Nullable Object> cells(PaymentView payment) {
        return row(
                payment.account(),
                payment.id(),
                payment.firstSeenAt(),
                payment.matched() || payment.order() == null ? payment.order() : payment.order() + " (not found)",
                payment.captured(),
                payment.net(),
                payment.refundable(),
                payment.deliveries(),
                payment.repeatedDeliveries());
    }

    private static List<@Nullable Object> cells(PaymentView payment, RefundView refund) {
        return row(
                payment.id(),
                refund.number(),
                refund.amount(),
                refund.state(),
                refund.reference(),
                refund.requestedBy(),
                refund.note());
    }
}
