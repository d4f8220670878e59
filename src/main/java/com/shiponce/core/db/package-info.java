/** PostgreSQL, the only coordinator: connections, transactions, locks and polling for due work. */
@NullMarked
package com.shiponce.core.db;

import org.jspecify.annotations.NullMarked;
