package com.shiponce.core.db;

import static java.util.Objects.requireNonNull;

import com.shiponce.core.common.Coded;
import com.shiponce.core.common.Json;
import com.shiponce.core.common.Money;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The current row of a result, read by column name. The plain getters are for columns that are never null. */
public final class Row {
    private final ResultSet results;

    Row(ResultSet results) {
        this.results = results;
    }

    public String text(String column) {
        return requireNonNull(textOrNull(column), column);
    }

    public @Nullable String textOrNull(String column) {
        return read(() -> Optional.ofNullable(results.getString(column))).orElse(null);
    }

    public List<String> texts(String column) {
        return read(() -> List.of((String[]) results.getArray(column).getArray()));
    }

    public int integer(String column) {
        return read(() -> results.getInt(column));
    }

    public long number(String column) {
        return read(() -> results.getLong(column));
    }

    public boolean flag(String column) {
        return read(() -> results.getBoolean(column));
    }

    public byte[] bytes(String column) {
        return read(() -> results.getBytes(column));
    }

    public boolean has(String column) {
        return read(() -> results.getObject(column) != null);
    }

    public Instant instant(String column) {
        return read(() -> results.getObject(column, OffsetDateTime.class).toInstant());
    }

    public @Nullable Instant instantOrNull(String column) {
        return has(column) ? instant(column) : null;
    }

    public LocalDate date(String column) {
        return read(() -> results.getObject(column, LocalDate.class));
    }

    /** An amount whose currency is in the column {@code currency}. */
    public Money money(String minorColumn) {
        return new Money(number(minorColumn), text("currency"));
    }

    public <E extends Enum<E>> E code(String column, Class<E> type) {
        return Coded.parse(type, text(column));
    }

    public <T> T json(String column, Class<T> type) {
        return Json.read(text(column), type);
    }

    private static <T> T read(Getter<T> getter) {
        try {
            return getter.get();
        } catch (SQLException e) {
            throw SqlErrors.translate(e);
        }
    }

    private interface Getter<T> {
        T get() throws SQLException;
    }
}
