package com.shiponce.console;

import static com.shiponce.testing.TestShop.usd;
import static org.assertj.core.api.Assertions.assertThat;

import com.shiponce.core.counts.Counts;
import com.shiponce.core.orders.Item;
import com.shiponce.testing.TestShop;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class CountsScreenTest extends AtTheDesk {
    private void payForASeat(String order) {
        shop.save(TestShop.with(
                TestShop.order(order, 5000, 1), "items", List.of(new Item("SEAT", "Seat", 1, usd(5000)))));
        shop.sandbox.stripe().pay(order, usd(5000)).events().forEach(shop::deliver);
    }

    private List<Counts.Count> counts() {
        return shop.services.counts().list(null, null, null).items();
    }

    @Test
    void aSaleDuringAnEditIsNotOverwrittenAndAnOrderThatCameShortGetsItsSeat() {
        openConsole();
        desk.click("Counts");
        desk.click("Add count");
        desk.type("item-sku", "SEAT");
        desk.type("counts-available", "1");
        desk.click("Save count");
        desk.pick("SEAT");

        desk.robot.push(KeyCode.ENTER);
        desk.type("counts-available", "5");
        payForASeat("1001");
        payForASeat("1002");
        desk.click("Save count");
        desk.see("#error", "has gone from 1 to 0");
        assertThat(counts()).containsExactly(new Counts.Count("SEAT", 0, 1, 1));
        desk.click("Save count");
        desk.see(".toast", "SEAT now has 5");

        desk.click("Needs attention");
        desk.click("Open its counts");
        desk.see("order 1002 draws on");
        desk.click("Needs attention");
        desk.click("Take items now");
        desk.see("Nothing needs you");
        assertThat(counts()).containsExactly(new Counts.Count("SEAT", 4, 2, 0));
    }
}
