package com.shiponce.console;

import static com.shiponce.testing.TestShop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.shiponce.console.kit.Formats;
import com.shiponce.core.Services;
import com.shiponce.core.common.Refusal;
import com.shiponce.sandbox.easypost.EasyPostSide;
import com.shiponce.testing.TestShop;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FirstStartTest {
    @TempDir
    Path folder;

    @Test
    void theGuideLeadsFromNothingToAFirstLabel() {
        try (TestShop shop = TestShop.empty();
                Desk desk = new Desk(shop.services, folder)) {
            desk.click("1. Enter the warehouse");
            fillAddress(desk, "Shipping desk");
            desk.click("Save warehouse");

            desk.click("2. Add a carrier account");
            desk.type("apiKey", EasyPostSide.API_KEY);
            desk.type("baseUrl", shop.sandbox.baseUrl());
            desk.click("Save account");
            desk.see("TEST MODE");

            desk.click("3. Add an order");
            desk.type("orderId", "1001");
            desk.type("total", "1,234");
            fillAddress(desk, "Sample Customer");
            desk.type("parcel-weight", "450");
            desk.click("Save order");
            desk.see("#error", "could be 1234 or 1.234");
            desk.type("total", "12,50");
            desk.click("Save order");

            desk.click("4. Buy its label");
            desk.see("#warning", "not paid in full");
            assertThat(shop.sandbox.easyPost().bill().charges()).isEmpty();
            String promise = String.join(" ", desk.texts("#confirm"));
            desk.click("Buy 1 label");
            desk.see(".toast", "1 label bought");

            assertThat(shop.detail("1001").order().total()).isEqualTo(TestShop.usd(1250));
            assertThat(shop.sandbox.easyPost().bill().charges()).singleElement().satisfies(charge -> {
                assertThat(promise).endsWith(Formats.money(charge.amount()));
                desk.see(".parcel", charge.trackingNumber());
            });
            desk.find(".paper .image-view");
            eventually(() -> assertThat(desk.texts(".guide")).isEmpty());

            desk.click("Settings");
            desk.click("Test connection");
            desk.find(".account .callout.success");
            desk.click("Edit");
            desk.see("Edit account easypost");
            assertThat(desk.texts("*")).noneMatch(text -> text.contains(EasyPostSide.API_KEY));
        }
    }

    private static void fillAddress(Desk desk, String name) {
        Map.of(
                        "name",
                        name,
                        "street1",
                        "22 Orchard Lane",
                        "city",
                        "Portland",
                        "state",
                        "OR",
                        "postalCode",
                        "97205",
                        "country",
                        "us")
                .forEach((field, value) -> desk.type("address-" + field, value));
    }

    @Test
    void theWindowShowsBeforeTheDatabaseAndSaysWhyItDidNotStart() {
        CompletableFuture<Services> services = new CompletableFuture<>();
        try (Desk desk = new Desk(Desk.host(services, folder))) {
            desk.see("Starting the database");
            services.completeExceptionally(Refusal.conflict("Port 8642 is in use."));
            desk.see("Port 8642 is in use.");
        }
    }
}
