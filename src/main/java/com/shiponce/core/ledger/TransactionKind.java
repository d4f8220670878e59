package com.shiponce.core.ledger;

import com.shiponce.core.common.Coded;

/** A movement of money. Each kind has a reversal, because the ledger is never rewritten. */
public enum TransactionKind implements Coded {
    CAPTURE(1),
    CAPTURE_REVERSAL(-1),
    REFUND(-1),
    REFUND_REVERSAL(1),
    CHARGEBACK(-1),
    CHARGEBACK_REVERSAL(1);

    private final int sign;

    TransactionKind(int sign) {
        this.sign = sign;
    }

    /** 1 for money that comes in, -1 for money that goes out. */
    public int sign() {
        return sign;
    }

    TransactionKind reversal() {
        return switch (this) {
            case CAPTURE -> CAPTURE_REVERSAL;
            case CAPTURE_REVERSAL -> CAPTURE;
            case REFUND -> REFUND_REVERSAL;
            case REFUND_REVERSAL -> REFUND;
            case CHARGEBACK -> CHARGEBACK_REVERSAL;
            case CHARGEBACK_REVERSAL -> CHARGEBACK;
        };
    }
}
