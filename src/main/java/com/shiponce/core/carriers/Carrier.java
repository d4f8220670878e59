package com.shiponce.core.carriers;

import com.shiponce.core.accounts.Account;
import com.shiponce.core.accounts.Provider;
import com.shiponce.core.calls.Outcome;
import com.shiponce.core.common.Page;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A carrier's protocol. Each method makes at most one request and never retries: pacing and retries are the core's.
 * Methods that cannot charge throw {@link ProviderFailure}; the others return an {@link Outcome} and throw nothing.
 */
public interface Carrier extends Provider {
    /** Registers a shipment, at no charge, and gives its prices. */
    Offer offer(Account account, Shipment shipment);

    /** The paying call. "This shipment already has a label" is {@link Outcome.Unknown}: a lookup will find it. */
    Outcome<CarrierLabel> buy(Account account, Shipment shipment, String handle, Rate rate);

    /** The label that was bought on a handle. Empty means "not seen yet", which proves nothing. */
    Optional<CarrierLabel> lookUp(Account account, String handle);

    /** Done only if the carrier accepted the request. After a refusal the core looks up whether it was void already. */
    Outcome<CarrierLabel> voidLabel(Account account, String handle);

    /** One page of the labels that the account was billed for. */
    Page<CarrierLabel> billed(Account account, Instant from, Instant to, @Nullable String after);

    /** Fetches a label's link, without credentials. This is no API call, and is not paced. */
    LabelFile download(Account account, String link);

    /** Whether the carrier itself refuses a second buy on one handle, so that an unknown one may be sent again. */
    boolean refusesSecondBuy();

    /** The least time between two pages of {@link #billed}. */
    Duration pauseBetweenPages();
}
