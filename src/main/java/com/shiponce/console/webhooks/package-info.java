/** The Webhooks screen: each delivery, what it did and what it carried. */
@NullMarked
package com.shiponce.console.webhooks;

import org.jspecify.annotations.NullMarked;
