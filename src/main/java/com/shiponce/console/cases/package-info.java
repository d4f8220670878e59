/** The Needs attention screen: cases, their evidence, and what a person can do about each. */
@NullMarked
package com.shiponce.console.cases;

import org.jspecify.annotations.NullMarked;
