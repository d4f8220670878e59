/** What every view-model is made of: text, formats, background calls, live values and prompts. It knows no control. */
@NullMarked
package com.shiponce.console.kit;

import org.jspecify.annotations.NullMarked;
