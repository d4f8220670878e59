package com.shiponce.node;

import com.shiponce.core.Services;
import java.net.URI;

/** A way to a running ShipOnce: the {@link Node} in this process, or a {@link Joined} one. */
public sealed interface Access extends AutoCloseable permits Node, Joined {
    Services services();

    /** Where this machine reaches its listener. */
    URI url();

    /** Stops a node. A joined ShipOnce runs on. */
    @Override
    void close();
}
