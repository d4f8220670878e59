package com.shiponce.console.workbench;

import com.shiponce.console.kit.Formats;
import com.shiponce.console.kit.Words;
import com.shiponce.core.cases.Evidence;
import com.shiponce.core.workbench.UnknownPurchase;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** One thing in a purchase's history. Lookups in a row that got the same answer are one, so that news stands out. */
record Happening(Instant first, Evidence last, int times) {

    /** Oldest first, with the notes and scans that its case has gathered. */
    static List<Happening> of(UnknownPurchase purchase) {
        List<Happening> happenings = new ArrayList<>();
        // The case opens with an abridgement of this same history, whose one line of its own has no request.
        Stream<Evidence> gathered = purchase.about().evidence().stream()
                .filter(fact -> fact.requestId() != null
                        || fact.at().isAfter(purchase.about().openedAt()));
        Stream.concat(purchase.history().stream(), gathered)
                .distinct()
                .sorted(Comparator.comparing(Evidence::at))
                .forEach(fact -> {
                    if (!happenings.isEmpty()
                            && happenings.getLast().last.text().equals(fact.text())) {
                        Happening earlier = happenings.removeLast();
                        happenings.add(new Happening(earlier.first, fact, earlier.times + 1));
                    } else {
                        happenings.add(new Happening(fact.at(), fact, 1));
                    }
                });
        return happenings;
    }

    String when() {
        return times == 1
                ? Formats.second(first)
                : Words.of("workbench.repeated", Formats.second(first), times, Formats.second(last.at()));
    }
}
