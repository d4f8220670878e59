package com.shiponce.core.reconcile;

import com.shiponce.core.common.Coded;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** A row of {@code reconcile_runs}, for reading. */
@Entity
@Immutable
@Table(name = "reconcile_runs")
public class RunRow {
    @Id
    long id;

    int tenantId;
    String account;
    String kind;
    boolean preview;
    String state;
    String requestedBy;
    Instant startedAt;

    @Nullable
    Instant finishedAt;

    int listed;
    int matched;
    int adopted;
    int voided;

    @Column(name = "for_a_person")
    int forAPerson;

    @Nullable
    String problem;

    ReconcileRun view() {
        return new ReconcileRun(
                id,
                account,
                Coded.parse(ReconcileRun.Kind.class, kind),
                preview,
                Coded.parse(ReconcileRun.State.class, state),
                requestedBy,
                startedAt,
                finishedAt,
                listed,
                matched,
                adopted,
                voided,
                forAPerson,
                problem);
    }
}
