package com.shiponce.core.ledger;

/**
 * A ledger row to append.
 *
 * @param minor always positive
 * @param bringsTotalTo the payment's gross total of this kind, with this row
 */
public record Movement(TransactionKind kind, long minor, long bringsTotalTo) {
    /** Two writers who saw the same books give a movement the same key, so the database can refuse the second. */
    public String key() {
        return kind.code() + ":" + bringsTotalTo;
    }

    public long signedMinor() {
        return kind.sign() * minor;
    }
}
