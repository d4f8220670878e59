/** The shop's own table of which service each of the store's shipping methods means. */
@NullMarked
package com.shiponce.core.routing;

import org.jspecify.annotations.NullMarked;
