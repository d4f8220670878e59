package com.shiponce.core.carriers;

import com.shiponce.core.common.Address;
import com.shiponce.core.common.Coded;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A carrier's view of an address.
 *
 * @param suggestion the address as the carrier would write it, with the name and phone as given; null if it has none
 */
public record AddressCheck(Verdict verdict, @Nullable Address suggestion, List<String> messages) {
    public enum Verdict implements Coded {
        DELIVERABLE,
        UNDELIVERABLE,
        /** Ambiguous, or in a country that the carrier does not check. */
        UNSURE
    }
}
