@NullMarked
package com.shiponce.providers.shippo;

import org.jspecify.annotations.NullMarked;
