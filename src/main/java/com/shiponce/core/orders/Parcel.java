package com.shiponce.core.orders;

import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Refusal;
import org.jspecify.annotations.Nullable;

/** One box. Its three sides are given together or not at all. */
public record Parcel(
        int weightGrams,
        @Nullable Integer lengthMm,
        @Nullable Integer widthMm,
        @Nullable Integer heightMm) {
    public Parcel {
        Checks.range(weightGrams, "weightGrams", 1, 5_000_000);
        Checks.range(lengthMm, "lengthMm", 1, 20_000);
        Checks.range(widthMm, "widthMm", 1, 20_000);
        Checks.range(heightMm, "heightMm", 1, 20_000);
        if ((lengthMm == null) != (widthMm == null) || (lengthMm == null) != (heightMm == null)) {
            throw Refusal.invalid("Give all of lengthMm, widthMm and heightMm, or none.");
        }
    }
}
