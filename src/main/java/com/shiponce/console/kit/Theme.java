package com.shiponce.console.kit;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.application.Application;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Light or dark, remembered in a file from one start to the next. */
public final class Theme {
    private static final Logger LOG = LoggerFactory.getLogger(Theme.class);
    private static final String DARK = "theme=dark";

    private final BooleanProperty dark = new SimpleBooleanProperty();

    public Theme(Path file, Background background) {
        dark.set(remembersDark(file));
        dark.subscribe(on -> Application.setUserAgentStylesheet(
                (on ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS()));
        dark.subscribe(
                (_, on) -> background.run(() -> Files.writeString(file, on ? DARK : "theme=light"), _ -> {}, _ -> {}));
    }

    private static boolean remembersDark(Path file) {
        try {
            return Files.readString(file).contains(DARK);
        } catch (IOException e) {
            LOG.debug("No theme is remembered in {}", file, e);
            return false;
        }
    }

    public BooleanProperty dark() {
        return dark;
    }
}
