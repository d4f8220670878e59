package com.shiponce.core.reconcile;

import com.shiponce.core.common.Page;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One run's work on one provider's list. {@link Reconciler} does the paging, the lease and the report. */
interface Comparison<T> {
    /** Makes one request. */
    Page<T> page(@Nullable String after);

    Duration pauseBetweenPages();

    void take(List<T> items);

    /** Called only when the whole list was read. It stops early once {@code mayGoOn} says no. */
    Result conclude(BooleanSupplier mayGoOn);

    /** What became of the items that told us something new. */
    record Result(int adopted, int voided, int forAPerson) {
        static final Result NOTHING = new Result(0, 0, 0);
    }
}
