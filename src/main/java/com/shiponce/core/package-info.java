/** The business rules, and the wiring that joins their areas. */
@NullMarked
package com.shiponce.core;

import org.jspecify.annotations.NullMarked;
