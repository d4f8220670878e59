package com.shiponce.core.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.shiponce.core.accounts.Account;
import com.shiponce.core.common.Json;
import com.shiponce.providers.stripe.Stripe;
import com.shiponce.testing.StripeStory;
import com.shiponce.testing.TestAccounts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Random lives of a Stripe payment, against the provider's own running balance. A failure names its seed. */
class LedgerPropertyTest {
    private static final Account ACCOUNT = TestAccounts.of("stripe", "unused");

    private record Refund(String id, long minor, long madeAt) {}

    /** What Stripe holds, and the events that it raised on the way. */
    private static final class Life {
        final StripeStory story = new StripeStory("1");
        final List<String> events = new ArrayList<>();
        final List<Refund> refunds = new ArrayList<>();
        final long captured;
        final long released;
        long disputed;

        Life(Random random) {
            boolean old = random.nextBoolean();
            captured = random.nextBoolean() ? 5000 : 100L * (20 + random.nextInt(30));
            released = old ? 5000 - captured : 0;
            if (old) {
                story.inVersion(StripeStory.OLD_VERSION);
            }
            events.addAll(List.of(
                    story.session("completed", "paid"),
                    story.charge("captured", captured, released),
                    story.intent("succeeded", "succeeded", captured)));
            if (released > 0) {
                events.add(story.refund("rest", released));
            }
            for (int step = random.nextInt(8); step > 0; step--) {
                if (random.nextBoolean()) {
                    story.later();
                }
                if (!refunds.isEmpty() && random.nextInt(3) == 0) {
                    Refund failed = refunds.remove(random.nextInt(refunds.size()));
                    events.add(story.refundFailed(failed.id(), failed.minor(), failed.madeAt()));
                } else if (captured - refunded() >= 1500) {
                    Refund refund = new Refund("r" + step, 500L * (1 + random.nextInt(3)), story.now());
                    refunds.add(refund);
                    events.addAll(List.of(
                            story.refund(refund.id(), refund.minor()),
                            story.charge("refunded", captured, released + refunded())));
                }
            }
            if (random.nextInt(3) == 0) {
                events.add(story.dispute("funds_withdrawn", 700));
                disputed = random.nextBoolean() ? 700 : 0;
                if (disputed == 0) {
                    events.add(story.dispute("funds_reinstated", 700));
                }
            }
        }

        long refunded() {
            return refunds.stream().mapToLong(Refund::minor).sum();
        }
    }

    @Test
    void anyOrderOfArrivalWithAnyRepeatsBooksWhatTheProviderHolds() {
        for (long seed = 0; seed < 3000; seed++) {
            Random random = new Random(seed);
            Life life = new Life(random);
            List<String> arrivals = new ArrayList<>(life.events);
            life.events.stream().filter(_ -> random.nextInt(3) == 0).forEach(arrivals::add);
            Collections.shuffle(arrivals, random);

            Facts facts = Facts.NONE;
            Sums booked = Sums.NONE;
            List<Movement> rows = new ArrayList<>();
            for (String event : arrivals) {
                facts = facts.with(new Stripe()
                        .reread(ACCOUNT, Json.read(event, JsonNode.class))
                        .facts());
                List<Movement> movements = Ledger.toAppend(facts, booked);
                booked = booked.plus(movements);
                rows.addAll(movements);
                assertThat(Ledger.toAppend(facts, booked))
                        .as("seed %d: booking again adds nothing", seed)
                        .isEmpty();
            }

            assertThat(List.of(booked.captured(), booked.net()))
                    .as("seed %d", seed)
                    .containsExactly(life.captured, life.captured - life.refunded() - life.disputed);
            assertThat(rows).as("seed %d", seed).extracting(Movement::key).doesNotHaveDuplicates();
        }
    }
}
