/** The dialogs that spend or return money: buying, voiding, looking up, settling and reconciling. */
@NullMarked
package com.shiponce.console.labels;

import org.jspecify.annotations.NullMarked;
