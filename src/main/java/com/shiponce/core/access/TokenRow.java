package com.shiponce.core.access;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** A row of {@code api_tokens}. */
@Entity
@Table(name = "api_tokens")
public class TokenRow {
    @Id
    String hash;

    int tenantId;
    String name;
    String role;
}
