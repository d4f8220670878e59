package com.shiponce.console;

import static com.shiponce.testing.TestShop.eventually;
import static com.shiponce.testing.TestShop.usd;
import static org.assertj.core.api.Assertions.assertThat;

import com.shiponce.core.common.Money;
import com.shiponce.sandbox.stripe.StripeEvent;
import com.shiponce.sandbox.stripe.StripePayment;
import org.junit.jupiter.api.Test;

class WebhooksScreenTest extends AtTheDesk {
    @Test
    void aReplayBooksNothingAgainAndABackfillBooksWhatNeverCame() {
        shop.addOrder("1001");
        shop.addOrder("1002");
        StripePayment paid = shop.sandbox.stripe().pay("1001", usd(5000));
        paid.events().forEach(shop::deliver);
        StripeEvent repeated = paid.events().getFirst();
        shop.deliver(repeated);
        StripePayment missed = shop.sandbox.stripe().pay("1002", usd(5000));
        openConsole();
        desk.click("Webhooks");

        desk.type("eventSearch", repeated.id());
        eventually(() -> assertThat(desk.texts("#deliveries .chip")).containsExactlyInAnyOrder("Booked", "Duplicate"));
        desk.pick("Booked");
        desk.click("Replay");
        desk.see("This is safe");
        desk.click("Replay event");
        desk.see("nothing was booked");
        desk.click("Close");
        desk.see("#deliveries", "Replay");
        assertThat(shop.count("transactions")).isEqualTo(1);

        desk.type("eventSearch", "");
        desk.click("Back-fill");
        desk.click("Back-fill now");
        desk.see(missed.events().size() + " webhooks had never come");
        desk.see("Adyen has no list of events");
        desk.click("Close");
        desk.see("#deliveries", "Back-fill");
        assertThat(shop.detail("1002").paid()).isEqualTo(usd(5000));

        desk.pick("Retries and speed");
        desk.see("#gaps", "1\n100.0%");
        desk.see("#days", "%.1f%%".formatted(100.0 / (paid.events().size() + 1)));
    }

    @Test
    void anUnreadableEventsCaseLeadsToItsDelivery() {
        shop.deliver(shop.sandbox.adyen().pay("1001", new Money(5000, "BIF")));
        shop.deliver(shop.sandbox.adyen().pay("1002", usd(5000)));
        openConsole();
        desk.click("Needs attention");

        desk.click("Open the delivery");

        desk.see("#payload", "BIF");
        assertThat(desk.texts("#deliveries .chip")).containsExactly("Unreadable");
    }
}
