package com.shiponce.console.finance;

import static java.util.Objects.requireNonNull;

import com.shiponce.core.Services;
import com.shiponce.core.cases.CaseKind;
import com.shiponce.core.cases.CaseView;
import com.shiponce.core.cases.Subject;
import com.shiponce.core.common.Page;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.finance.Finance;
import com.shiponce.core.finance.PaymentView;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * All that is known about one {@link Focus}.
 *
 * @param about its case, if it has one
 * @param review its order's, if it has one
 */
record Matter(@Nullable CaseView about, Finance.@Nullable Review review, List<PaymentView> payments) {
    static Matter read(Services services, Focus focus) {
        Finance finance = services.finance();
        return switch (focus) {
            case Focus.OnCase(long id) -> ofCase(finance, services.cases().get(id));
            case Focus.OnOrder(String id) -> {
                Finance.Review review = finance.review(id);
                Page<CaseView> open = services.cases().list(false, id, Page.MAX_LIMIT, null);
                yield new Matter(
                        first(open, found -> CaseKind.aboutPayments().contains(found.kind())),
                        review,
                        review.payments());
            }
            case Focus.OnPayment(String account, String id) -> {
                Page<CaseView> open = finance.cases(CaseKind.UNMATCHED_PAYMENT, false, Page.MAX_LIMIT, null);
                CaseView about = first(open, found -> found.subject().equals(Subject.ofPayment(account, id)));
                yield ofPayment(finance, about, finance.payment(account, id));
            }
        };
    }

    private static Matter ofCase(Finance finance, CaseView about) {
        Subject subject = about.subject();
        if (subject.account() != null && subject.payment() != null) {
            try {
                return ofPayment(finance, about, finance.payment(subject.account(), subject.payment()));
            } catch (Refusal refusal) {
                // A refund or a reversal that came without its payment has a case, and no money to show.
                if (refusal.kind() != Refusal.Kind.NOT_FOUND) {
                    throw refusal;
                }
            }
        } else if (about.order() != null && CaseKind.aboutPayments().contains(about.kind())) {
            return ofOrder(finance, about, about.order());
        }
        return new Matter(about, null, List.of());
    }

    private static Matter ofPayment(Finance finance, @Nullable CaseView about, PaymentView payment) {
        return payment.matched()
                ? ofOrder(finance, about, requireNonNull(payment.order()))
                : new Matter(about, null, List.of(payment));
    }

    private static Matter ofOrder(Finance finance, @Nullable CaseView about, String order) {
        Finance.Review review = finance.review(order);
        return new Matter(about, review, review.payments());
    }

    private static @Nullable CaseView first(Page<CaseView> cases, Predicate<CaseView> wanted) {
        return cases.items().stream().filter(wanted).findFirst().orElse(null);
    }

    Optional<CaseView> openCase() {
        return Optional.ofNullable(about).filter(found -> found.closedAt() == null);
    }

    boolean isAboutPostage() {
        return about != null && CaseKind.aboutPostage().contains(about.kind());
    }
}
