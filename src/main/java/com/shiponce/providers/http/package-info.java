/** HTTP as every adapter needs it: one request a call, and paying calls that are never sent again behind our back. */
@NullMarked
package com.shiponce.providers.http;

import org.jspecify.annotations.NullMarked;
