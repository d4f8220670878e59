package com.shiponce.core.orders;

import com.shiponce.core.db.Tx;
import com.shiponce.core.timeline.Trace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets payments and labels follow a change to orders, in its transaction and under the orders' locks. */
public interface OrderListener {
    /** May throw a {@link Refusal} to undo the change. */
    void changed(Tx tx, int tenant, List<Change> changes);

    /** One order that was added, edited, held, released or cancelled. */
    record Change(@Nullable Order before, Order order, Trace trace) {
        public boolean added() {
            return before == null;
        }
    }
}
