/** Reviewing customers' money, and sending back what is too much. */
@NullMarked
package com.shiponce.core.finance;

import org.jspecify.annotations.NullMarked;
