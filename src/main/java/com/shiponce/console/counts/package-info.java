/** The Counts screen: stock and seats that paid orders draw on. */
@NullMarked
package com.shiponce.console.counts;

import org.jspecify.annotations.NullMarked;
