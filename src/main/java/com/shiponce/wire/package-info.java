/** What both ends of the HTTP API agree on: how input is read, and how a refusal travels. */
@NullMarked
package com.shiponce.wire;

import org.jspecify.annotations.NullMarked;
