@NullMarked
package com.shiponce.sandbox.ups;

import org.jspecify.annotations.NullMarked;
