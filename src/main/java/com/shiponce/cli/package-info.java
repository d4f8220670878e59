/** The command line. Its commands call the same services as the console's buttons, and hold no business rule. */
@NullMarked
package com.shiponce.cli;

import org.jspecify.annotations.NullMarked;
