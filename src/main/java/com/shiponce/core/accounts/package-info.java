/** The warehouse and the accounts at payment providers and carriers. */
@NullMarked
package com.shiponce.core.accounts;

import org.jspecify.annotations.NullMarked;
