package com.shiponce.console.controls;

import com.shiponce.console.kit.Tone;
import javafx.beans.NamedArg;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** A paragraph in a coloured box, for what must not be missed. */
public final class Callout extends Paragraph {
    public Callout(@NamedArg("tone") Tone tone) {
        setGraphic(new FontIcon(tone.icon()));
        setMaxWidth(Double.MAX_VALUE);
        getStyleClass().addAll("callout", tone.code());
    }

    public static Callout of(Tone tone, @Nullable String text) {
        Callout callout = new Callout(tone);
        callout.setText(text);
        return callout;
    }
}
