package com.shiponce.core.db;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Many rows as one array a column, to fill the parameters of an {@code unnest(?, ?, …)}. */
public final class Columns<T> {
    private final Collection<T> rows;
    private final List<Object> arrays = new ArrayList<>();

    private Columns(Collection<T> rows) {
        this.rows = rows;
    }

    public static <T> Columns<T> of(Collection<T> rows) {
        return new Columns<>(rows);
    }

    public Columns<T> text(Function<T, @Nullable String> column) {
        @Nullable String[] values = new String[rows.size()];
        int index = 0;
        for (T row : rows) {
            values[index++] = column.apply(row);
        }
        return add(values);
    }

    public Columns<T> number(ToLongFunction<T> column) {
        return add(rows.stream().mapToLong(column).toArray());
    }

    public Columns<T> flag(Predicate<T> column) {
        return add(rows.stream().map(column::test).toArray(Boolean[]::new));
    }

    public Columns<T> bytes(Function<T, byte[]> column) {
        return add(rows.stream().map(column).toArray(byte[][]::new));
    }

    List<Object> arrays() {
        return arrays;
    }

    private Columns<T> add(Object array) {
        arrays.add(array);
        return this;
    }
}
