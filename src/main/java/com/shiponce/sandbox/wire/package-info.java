/** The sandbox's HTTP server. */
@NullMarked
package com.shiponce.sandbox.wire;

import org.jspecify.annotations.NullMarked;
