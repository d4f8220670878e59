/** A sample warehouse, and a day in it on which the providers fail. All of it goes through the real services. */
@NullMarked
package com.shiponce.demo;

import org.jspecify.annotations.NullMarked;
