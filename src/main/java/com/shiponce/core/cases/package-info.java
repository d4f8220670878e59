/** The one queue of whatever needs a person. */
@NullMarked
package com.shiponce.core.cases;

import org.jspecify.annotations.NullMarked;
