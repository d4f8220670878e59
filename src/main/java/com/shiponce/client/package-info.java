/** The services of a ShipOnce that runs in another process, reached over HTTP. */
@NullMarked
package com.shiponce.client;

import org.jspecify.annotations.NullMarked;
