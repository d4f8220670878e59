package com.shiponce.core.reconcile;

import com.shiponce.core.db.Row;

/**
 * A reconcile that a worker has claimed.
 *
 * @param claim rises with each claim, so that a worker which lost its lease stops
 */
record Run(int tenant, long id, String account, ReconcileRun.Kind kind, boolean preview, int maxVoids, int claim) {
    static Run read(Row row) {
        return new Run(
                row.integer("tenant_id"),
                row.number("id"),
                row.text("account"),
                row.code("kind", ReconcileRun.Kind.class),
                row.flag("preview"),
                row.integer("max_voids"),
                row.integer("claim"));
    }
}
