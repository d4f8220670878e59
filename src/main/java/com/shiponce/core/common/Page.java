package com.shiponce.core.common;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One page of a list. {@code next} is passed as {@code after} to get the following page; null on the last. */
public record Page<T>(List<T> items, @Nullable String next) {
    public static final int DEFAULT_LIMIT = 100;
    public static final int MAX_LIMIT = 1000;

    public static int limit(@Nullable Integer asked) {
        Checks.range(asked, "limit", 1, MAX_LIMIT);
        return asked == null ? DEFAULT_LIMIT : asked;
    }

    /** The cursor of a list that is keyed by a number, or {@code start} on the first page. */
    public static long number(@Nullable String after, long start) {
        try {
            return after == null || after.isEmpty() ? start : Long.parseLong(after);
        } catch (NumberFormatException e) {
            throw new Refusal(Refusal.Kind.INVALID, "after must be the \"next\" of an earlier page.", e);
        }
    }

    /** A page from a query that asked for one row more than {@code limit}, to learn whether the list goes on. */
    public static <T> Page<T> of(List<T> rows, int limit, Function<T, Object> key) {
        return rows.size() <= limit
                ? new Page<>(rows, null)
                : new Page<>(
                        List.copyOf(rows.subList(0, limit)),
                        key.apply(rows.get(limit - 1)).toString());
    }

    public static <T> Page<T> whole(List<T> rows) {
        return new Page<>(rows, null);
    }

    public <R> Page<R> map(Function<T, R> mapper) {
        return new Page<>(items.stream().map(mapper).toList(), next);
    }
}
