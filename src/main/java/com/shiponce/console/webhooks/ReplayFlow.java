package com.shiponce.console.webhooks;

import com.shiponce.console.kit.Formats;
import com.shiponce.console.kit.Prompt;
import com.shiponce.console.kit.Session;
import com.shiponce.console.kit.Words;
import com.shiponce.core.payments.Delivery;
import com.shiponce.core.payments.DeliveryOutcome;

/** Has a stored event read again, and says what came of it. */
final class ReplayFlow {
    private ReplayFlow() {}

    static void start(Session session, Delivery delivery) {
        Prompt prompt = new Prompt(Words.of("replay.title", delivery.eventType()));
        prompt.message.set(Words.of("replay.message"));
        prompt.onConfirm(Words.of("replay.confirm"), () -> {
            prompt.busy.set(true);
            session.background()
                    .run(
                            () -> session.services().webhooks().replay(delivery.requestId()),
                            replayed -> prompt.conclude(
                                    Words.of(ending(replayed.outcome()), Formats.money(replayed.amount()))),
                            prompt::fail);
        });
        session.frame().ask(prompt);
    }

    private static String ending(DeliveryOutcome outcome) {
        return switch (outcome) {
            case BOOKED -> "replay.booked";
            case DUPLICATE, NO_MONEY -> "replay.unchanged";
            case UNMATCHED -> "replay.unmatched";
            case UNREADABLE -> "replay.unreadable";
        };
    }
}
