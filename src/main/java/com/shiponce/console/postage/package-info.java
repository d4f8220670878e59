/** Labels that were paid for and not used, and voids on the way to their money. */
@NullMarked
package com.shiponce.console.postage;

import org.jspecify.annotations.NullMarked;
