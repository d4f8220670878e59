/** Values that every area shares. */
@NullMarked
package com.shiponce.core.common;

import org.jspecify.annotations.NullMarked;
