/** The controls that the screens share. */
@NullMarked
package com.shiponce.console.controls;

import org.jspecify.annotations.NullMarked;
