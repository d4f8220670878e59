@NullMarked
package com.shiponce.sandbox.shippo;

import org.jspecify.annotations.NullMarked;
