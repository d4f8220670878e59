/** The adapter for EasyPost's API, version 2. */
@NullMarked
package com.shiponce.providers.easypost;

import org.jspecify.annotations.NullMarked;
