/** The Finance screen: money that is at risk, and what finance does about it. */
@NullMarked
package com.shiponce.console.finance;

import org.jspecify.annotations.NullMarked;
