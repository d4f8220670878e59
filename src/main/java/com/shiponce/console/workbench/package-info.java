/** The supervisor's workbench, where purchases whose outcome is unknown are settled. */
@NullMarked
package com.shiponce.console.workbench;

import org.jspecify.annotations.NullMarked;
