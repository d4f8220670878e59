/** The one mechanism behind every call that can cost or move money, and the pacing and retries of all other calls. */
@NullMarked
package com.shiponce.core.calls;

import org.jspecify.annotations.NullMarked;
