/** The window: its entry point, its frame and the list of its screens. */
@NullMarked
package com.shiponce.console;

import org.jspecify.annotations.NullMarked;
