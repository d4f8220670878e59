/** Who is calling, what they may do, and the record of what they did. */
@NullMarked
package com.shiponce.core.access;

import org.jspecify.annotations.NullMarked;
