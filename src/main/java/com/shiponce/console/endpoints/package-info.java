/** The endpoints to which events are sent, and the log of each. */
@NullMarked
package com.shiponce.console.endpoints;

import org.jspecify.annotations.NullMarked;
