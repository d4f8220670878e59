/** A server on this machine that speaks the providers' protocols, keeps their books, and fails when told to. */
@NullMarked
package com.shiponce.sandbox;

import org.jspecify.annotations.NullMarked;
