package com.shiponce.core.orders;

import com.shiponce.core.db.Tx;
import com.shiponce.core.timeline.Trace;
import java.util.List;

/** Lets payments and labels follow a change to orders, in its transaction and under the orders' locks. */
public interface OrderListener {
    /** May throw a {@link Refusal} to undo the change. */
    void changed(Tx tx, int tenant, List<Change> changes);

    /** One order that was added, edited, held, released or cancelled. */
    record Change(Order order, boolean added, Trace trace) {}
}
