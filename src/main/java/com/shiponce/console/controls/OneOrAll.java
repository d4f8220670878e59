package com.shiponce.console.controls;

import com.shiponce.console.kit.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.ComboBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** A drop-down filter: one of some values, or all of them. */
public final class OneOrAll<T> extends ComboBox<Optional<T>> {
    public void bind(ObjectProperty<Optional<T>> filter, String allKey, Function<T, String> name) {
        setConverter(new StringConverter<>() {
            @Override
            @SuppressWarnings("NullableOptional") // JavaFX passes null while nothing is chosen.
            public String toString(@Nullable Optional<T> choice) {
                return Optional.ofNullable(choice)
                        .flatMap(some -> some)
                        .map(name)
                        .orElse(Words.of(allKey));
            }

            @Override
            public Optional<T> fromString(String text) {
                throw new UnsupportedOperationException("The list is not editable.");
            }
        });
        setVisibleRowCount(16);
        getItems().add(Optional.empty());
        valueProperty().bindBidirectional(filter);
    }

    /** Adds the values that are new, and so leaves the present choice alone. */
    public void offer(List<T> values) {
        values.stream()
                .map(Optional::of)
                .filter(choice -> !getItems().contains(choice))
                .forEach(getItems()::add);
    }
}
