package com.shiponce.console.kit;

/** The controller of a screen in the side bar. */
public interface Screen {
    /** Reads again what the screen shows. Called when it comes into view, and when anything may have changed. */
    void refresh();

    /** Goes to a place that names this screen. */
    default void show(Place place) {}
}
