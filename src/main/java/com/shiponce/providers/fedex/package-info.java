@NullMarked
package com.shiponce.providers.fedex;

import org.jspecify.annotations.NullMarked;
