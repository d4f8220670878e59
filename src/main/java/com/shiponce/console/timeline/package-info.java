/** The Timeline screen: requests side by side on a millisecond axis, and their steps as a table. */
@NullMarked
package com.shiponce.console.timeline;

import org.jspecify.annotations.NullMarked;
