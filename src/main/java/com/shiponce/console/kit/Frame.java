package com.shiponce.console.kit;

import java.time.Instant;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Region;

/** What the window does for its screens. */
public interface Frame {
    void go(Place place);

    void ask(Prompt prompt);

    /** Asks with a form: the named view, bound by its controller, goes under the prompt's message. */
    void ask(Prompt prompt, String view, Object controller);

    /** Asks with a form that is too small for a view of its own. */
    void ask(Prompt prompt, Region form);

    /** Says how an action ended, and refreshes what is on the screen. */
    void tell(Tone tone, String message);

    /** The time, for ages that must not stand still. */
    ObservableValue<Instant> now();
}
