/** What the sandbox's carriers have in common: a bill, prices, tracking numbers and a label's picture. */
@NullMarked
package com.shiponce.sandbox.postage;

import org.jspecify.annotations.NullMarked;
