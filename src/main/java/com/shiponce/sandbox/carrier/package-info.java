@NullMarked
package com.shiponce.sandbox.carrier;

import org.jspecify.annotations.NullMarked;
