package com.shiponce.console.kit;

import com.shiponce.core.common.Coded;
import org.kordamp.ikonli.feather.Feather;

/** The colour of a state. Its code is a style class. */
public enum Tone implements Coded {
    NEUTRAL(Feather.INFO),
    ACCENT(Feather.INFO),
    SUCCESS(Feather.CHECK_CIRCLE),
    WARNING(Feather.ALERT_TRIANGLE),
    DANGER(Feather.ALERT_OCTAGON);

    private final Feather icon;

    Tone(Feather icon) {
        this.icon = icon;
    }

    public Feather icon() {
        return icon;
    }
}
