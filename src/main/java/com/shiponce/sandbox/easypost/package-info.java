/** The sandbox as EasyPost. */
@NullMarked
package com.shiponce.sandbox.easypost;

import org.jspecify.annotations.NullMarked;
