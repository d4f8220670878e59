/** The code that most shops write first, kept only so that the demo can measure what it costs. */
@NullMarked
package com.shiponce.demo.naive;

import org.jspecify.annotations.NullMarked;
