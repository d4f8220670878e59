package com.shiponce.core.carriers;

import com.shiponce.core.accounts.Account;
import com.shiponce.core.common.Money;
import com.shiponce.core.common.Page;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A carrier that can list what it billed. */
public interface BillLister extends Carrier {
    /** One page of the labels that the account was billed for. A page that cannot be read whole is a failure. */
    Page<CarrierLabel> billed(Account account, Instant from, Instant to, @Nullable String after);

    /** The price of a listed label that came without one. Asked only for labels that are not ours. */
    Money costOf(Account account, CarrierLabel label);

    /** The least time from asking for one page to asking for the next. */
    Duration pauseBetweenPages(Account account);
}
