/** The Settings screen: warehouse, accounts, reconciles, theme and the sandbox's switches. */
@NullMarked
package com.shiponce.console.settings;

import org.jspecify.annotations.NullMarked;
