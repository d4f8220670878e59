package com.shiponce.console;

import static com.shiponce.testing.TestShop.usd;
import static org.assertj.core.api.Assertions.assertThat;

import com.shiponce.core.endpoints.EndpointSettings;
import com.shiponce.core.endpoints.Endpoints;
import com.shiponce.core.endpoints.Receiver;
import com.shiponce.core.outbox.Event;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class EndpointsScreenTest extends AtTheDesk {
    @AutoClose
    private final Receiver receiver = new Receiver();

    private void payAnOrder() {
        shop.addOrder("1001");
        shop.sandbox.stripe().pay("1001", usd(5000)).events().forEach(shop::deliver);
    }

    @Test
    void aNewEndpointGetsEventsSignedWithTheSecretThatWasShownAndAResendKeepsItsId() {
        openConsole();
        desk.click("Settings");
        desk.pick("Event endpoints");
        desk.click("Add endpoint");
        desk.type("endpointName", "erp");
        desk.type("endpointUrl", receiver.url());
        desk.click("Save endpoint");
        desk.see(".secret", "whsec_");
        String secret = desk.texts(".secret .mono").getFirst();
        desk.click("Close");

        payAnOrder();
        desk.pick("Delivered");
        desk.click("Resend");

        desk.see(".toast", "erp took order.paid");
        assertThat(receiver.posts).hasSize(2).allMatch(post -> post.isSignedWith(secret));
        assertThat(receiver.posts.stream().map(Receiver.Post::id).distinct()).hasSize(1);
        assertThat(desk.texts("*")).doesNotContain(secret);
    }

    @Test
    void aFailingEndpointsCaseLeadsToItsLogWhereAnEventIsDroppedBeforeTheEndpointIsRemoved() {
        Endpoints endpoints = shop.services.endpoints();
        endpoints.save("archive", new EndpointSettings(receiver.url(), List.of(Event.Type.LABEL_VOIDED), null));
        endpoints.save("erp", new EndpointSettings(receiver.url(), List.of(Event.Type.ORDER_PAID), null));
        receiver.answer = _ -> 410;
        payAnOrder();
        openConsole();
        desk.click("Needs attention");

        desk.click("Open the endpoint");
        desk.see("#endpointTitle", "erp");
        desk.pick("order.paid");
        desk.click("Drop");
        desk.type("reason", "Entered by hand");
        desk.click("Drop event");
        desk.see("#log", "Dropped");
        desk.click("Remove");
        desk.click("Remove endpoint");

        desk.see("#endpointTitle", "archive");
        assertThat(shop.openCases()).isEmpty();
    }
}
