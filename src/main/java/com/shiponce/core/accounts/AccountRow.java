package com.shiponce.core.accounts;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A row of {@code accounts}. */
@Entity
@Table(name = "accounts")
public class AccountRow {
    @Id
    String name;

    int tenantId;
    String mode;
    byte[] settings;

    @Nullable
    String pausedReason;

    Instant createdAt;
}
