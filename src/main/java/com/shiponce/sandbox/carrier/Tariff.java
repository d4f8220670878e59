package com.shiponce.sandbox.carrier;

import com.shiponce.core.common.Money;
import java.util.List;

/** A service at a made-up price that rises with each pound. */
public record Tariff(String code, String name, int days, int baseCents, int centsPerPound) {
    public Money price(List<DirectSide.Box> boxes) {
        return new Money(
                boxes.stream()
                        .mapToLong(box -> baseCents + centsPerPound * (long) Math.ceil(box.pounds()))
                        .sum(),
                "USD");
    }
}
