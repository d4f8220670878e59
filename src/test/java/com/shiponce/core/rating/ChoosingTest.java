package com.shiponce.core.rating;

import static com.shiponce.testing.TestShop.order;
import static com.shiponce.testing.TestShop.usd;
import static com.shiponce.testing.TestShop.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.shiponce.core.accounts.AccountSettings;
import com.shiponce.core.common.Json;
import com.shiponce.core.labels.LabelStatus;
import com.shiponce.core.labels.Labels;
import com.shiponce.core.labels.ParcelKey;
import com.shiponce.core.routing.ServiceRule;
import com.shiponce.sandbox.carrier.DirectSide;
import com.shiponce.sandbox.faults.Fault;
import com.shiponce.sandbox.faults.Operation;
import com.shiponce.testing.TestShop;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Choosing an account and a service: by comparing, or by the shop's rules. */
class ChoosingTest {
    @AutoClose
    private final TestShop shop = TestShop.withEveryCarrier();

    private final Labels labels = shop.services.labels();

    @Test
    void ratesOfAllAccountsAreComparedAndTheChosenOneIsBoughtAtItsPrice() {
        ParcelKey parcel = shop.addOrder("1001");
        shop.sandbox.shippo().faults().always(Operation.CREATE, Fault.REFUSED);

        Rating.Comparison compared = shop.services.rating().compare(parcel);

        assertThat(compared.rates()).extracting(Rating.AccountRate::account).containsOnly("easypost", "ups", "fedex");
        assertThat(compared.rates())
                .extracting(offered -> offered.rate().price().minor())
                .isSorted();
        assertThat(compared.problems())
                .extracting(Rating.AccountProblem::account)
                .containsExactly("shippo");

        Rating.AccountRate dearest = compared.rates().getLast();
        labels.buy(with(
                Labels.Buy.of(parcel, dearest.account())
                        .withMaxPrice(dearest.rate().price()),
                "service",
                dearest.rate().service()));
        shop.await(parcel, LabelStatus.PURCHASED);
        assertThat(shop.sandbox.carrier(dearest.account()).bill().charges())
                .extracting("amount")
                .containsExactly(dearest.rate().price());
    }

    @Test
    void aRuleGivesAShippingMethodItsAccountItsServiceAndItsCap() {
        shop.services
                .serviceRules()
                .save(List.of(
                        new ServiceRule("Two  Day", "easypost", "Priority", usd(2000)),
                        new ServiceRule("Free", "ups", null, usd(100))));
        shop.save(
                with(order("ruled", 100, 1), "shippingMethod", "two day"),
                with(order("capped", 100, 1), "shippingMethod", "FREE"),
                order("open", 100, 1));
        ParcelKey ruled = new ParcelKey("ruled", "1", 1);
        ParcelKey capped = new ParcelKey("capped", "1", 1);

        labels.buy(Labels.Buy.of(ruled, null));
        labels.buy(Labels.Buy.of(capped, null));

        shop.await(ruled, LabelStatus.PURCHASED);
        assertThat(shop.sandbox.easyPost().bill().charges())
                .extracting("service")
                .containsExactly("Priority");
        assertThat(shop.await(capped, LabelStatus.FAILED).note()).contains("no more than 1.00 USD was allowed");
        assertThat(shop.sandbox.ups().bill().charges()).isEmpty();
        assertThatThrownBy(() -> labels.buy(Labels.Buy.of(new ParcelKey("open", "1", 1), null)))
                .hasMessageContaining("Name the account");
    }

    @Test
    void aTableWithAMissingAccountOrTwoRulesForOneMethodIsRefused() {
        ServiceRule rule = new ServiceRule("Standard", "ups", null, null);

        assertThatThrownBy(() -> shop.services.serviceRules().save(List.of(with(rule, "account", "dhl"))))
                .hasMessageContaining("no account named dhl");
        assertThatThrownBy(() ->
                        shop.services.serviceRules().save(List.of(rule, with(rule, "shippingMethod", "STANDARD"))))
                .hasMessageContaining("two rules");
    }

    @Test
    void aClientSecretIsKeptOutOfSightAndNeverSentToANewAddress() {
        AccountSettings withoutSecret = with(shop.sandbox.ups().account(10, 2000), "clientSecret", null);

        shop.services.accounts().save("ups", withoutSecret);

        assertThat(shop.services.accounts().testConnection("ups").ok()).isTrue();
        assertThat(Json.write(shop.services.accounts().settings())).doesNotContain(DirectSide.CLIENT_SECRET);
        assertThatThrownBy(() ->
                        shop.services.accounts().save("ups", with(withoutSecret, "baseUrl", "http://127.0.0.1:9")))
                .hasMessageContaining("Enter the clientSecret again");
    }
}
