package com.shiponce.core.payments;

import com.shiponce.core.common.Money;
import com.shiponce.core.ledger.TransactionKind;
import java.time.Instant;

/**
 * A row of the ledger.
 *
 * @param amount negative for money that went out
 * @param payment the provider's id of the payment
 */
public record Transaction(
        TransactionKind kind, Money amount, String account, String payment, Instant at, String requestId) {}
