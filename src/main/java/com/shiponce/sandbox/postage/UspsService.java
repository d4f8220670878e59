package com.shiponce.sandbox.postage;

import com.shiponce.core.common.Money;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The services that the sandbox sells, at made-up prices that rise with each pound. */
public enum UspsService {
    EXPRESS("Express", "PRIORITY MAIL EXPRESS", 1, 3075, 340),
    GROUND_ADVANTAGE("GroundAdvantage", "GROUND ADVANTAGE", 3, 512, 95),
    PRIORITY("Priority", "PRIORITY MAIL", 2, 612, 130);

    private static final int MAX_OUNCES = 70 * 16;

    private final String wireName;
    private final String banner;
    private final int days;
    private final int baseCents;
    private final int centsPerPound;

    UspsService(String wireName, String banner, int days, int baseCents, int centsPerPound) {
        this.wireName = wireName;
        this.banner = banner;
        this.days = days;
        this.baseCents = baseCents;
        this.centsPerPound = centsPerPound;
    }

    public static Optional<UspsService> named(String wireName) {
        return Stream.of(values())
                .filter(service -> service.wireName.equals(wireName))
                .findFirst();
    }

    public static List<UspsService> forOunces(double ounces) {
        return ounces > MAX_OUNCES ? List.of() : List.of(values());
    }

    public String wireName() {
        return wireName;
    }

    public String banner() {
        return banner;
    }

    public int days() {
        return days;
    }

    public Money price(double ounces) {
        return new Money(baseCents + centsPerPound * (long) Math.ceil(ounces / 16), "USD");
    }
}
