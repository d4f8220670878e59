/** What each request did, step by step, to the millisecond. */
@NullMarked
package com.shiponce.core.timeline;

import org.jspecify.annotations.NullMarked;
