/** The HTTP way in: webhooks, the API and the health check. It holds no business rule. */
@NullMarked
package com.shiponce.server;

import org.jspecify.annotations.NullMarked;
