@NullMarked
package com.shiponce.sandbox.fedex;

import org.jspecify.annotations.NullMarked;
