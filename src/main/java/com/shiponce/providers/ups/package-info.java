@NullMarked
package com.shiponce.providers.ups;

import org.jspecify.annotations.NullMarked;
