/** The adapters, which fill the core's ports by speaking each provider's protocol. */
@NullMarked
package com.shiponce.providers;

import org.jspecify.annotations.NullMarked;
