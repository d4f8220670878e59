/** The ways in which a provider fails, and when the sandbox is to play them. */
@NullMarked
package com.shiponce.sandbox.faults;

import org.jspecify.annotations.NullMarked;
