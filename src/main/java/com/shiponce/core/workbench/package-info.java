/** Everything that a supervisor needs to see of the purchases that are unknown. The decisions are in labels. */
@NullMarked
package com.shiponce.core.workbench;

import org.jspecify.annotations.NullMarked;
