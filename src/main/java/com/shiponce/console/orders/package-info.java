/** The Orders screen: the list, one order in detail, its form, and the steps to a first label. */
@NullMarked
package com.shiponce.console.orders;

import org.jspecify.annotations.NullMarked;
