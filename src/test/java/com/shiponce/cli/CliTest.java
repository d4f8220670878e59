package com.shiponce.cli;

import static com.shiponce.testing.TestShop.order;
import static com.shiponce.testing.TestShop.usd;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.shiponce.core.accounts.Warehouse;
import com.shiponce.core.carriers.RefundState;
import com.shiponce.core.common.Json;
import com.shiponce.core.labels.LabelStatus;
import com.shiponce.core.labels.ParcelKey;
import com.shiponce.core.timeline.Step;
import com.shiponce.core.timeline.StepKind;
import com.shiponce.sandbox.easypost.EasyPostSide;
import com.shiponce.sandbox.faults.Fault;
import com.shiponce.sandbox.faults.Operation;
import com.shiponce.sandbox.postage.Charge;
import com.shiponce.sandbox.stripe.StripeEvent;
import com.shiponce.testing.CommandRun;
import com.shiponce.testing.ServedShop;
import com.shiponce.testing.TestShop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Commands as a pack station runs them: with --server, over real HTTP. */
class CliTest {
    private final TestShop shop = TestShop.open();
    private final ServedShop served = new ServedShop(shop);
    private final EasyPostSide carrier = shop.sandbox.easyPost();

    @TempDir
    Path folder;

    @AfterEach
    void stop() {
        served.close();
    }

    @Test
    void aLabelIsBoughtOnceSavedVoidedAndReplaced() throws IOException {
        shop.save(TestShop.with(order("@1", 5000, 1), "prepaid", true));
        assertThat(run("buy", "@1", "--quote").exits(0)).contains("Nothing was bought");
        assertThat(carrier.bill().charges()).isEmpty();

        String bought = run("buy", "@1").exits(0);
        JsonNode repeated = run("buy", "@1", "--json").json();
        Charge charge = carrier.bill().charges().getFirst();
        assertThat(carrier.bill().charges()).hasSize(1);
        assertThat(bought)
                .contains("PURCHASED", charge.trackingNumber(), charge.amount().toString());
        assertThat(repeated.get("trackingNumber").asText()).isEqualTo(charge.trackingNumber());
        assertThat(run("lookup", "@1").exits(0)).contains("PURCHASED");

        assertThat(run("label", "@1", "-o", folder.resolve("absent/a.png").toString())
                        .exits(2))
                .contains("Nothing was handed over");
        assertThat(shop.timeline("@1")).extracting(Step::step).doesNotContain(StepKind.HANDED_OVER);
        run("label", "@1", "-o", folder.resolve("a.png").toString()).exits(0);
        assertThat(ImageIO.read(folder.resolve("a.png").toFile()).getHeight()).isGreaterThan(1000);

        assertThat(run("void", "@1").err()).contains("reason");
        assertThat(run("void", "@1", "--reason", "Wrong box").exits(0)).contains("VOIDED");
        assertThat(run("buy", "@1").exits(1)).contains("--replaces 1");
        run("buy", "@1", "--replaces", "1").exits(0);
        assertThat(carrier.bill().charges())
                .extracting(Charge::refund)
                .containsExactlyInAnyOrder(RefundState.REQUESTED, RefundState.NONE);
        assertThat(run("reconcile").exits(0)).contains("complete").containsPattern("On the bill +2");
        assertThat(run("summary").exits(0)).containsPattern("PURCHASED +1");
    }

    @Test
    void anOrderOfSeveralParcelsNeedsOneNamedAndARefusedVoidIsNoSuccess() {
        shop.save(order("1", 5000, 2));

        assertThat(run("buy", "1").exits(2)).contains("--fulfillment 1 --parcel 2");
        assertThat(run("buy", "1", "--parcel", "3").exits(1)).contains("no such parcel");
        assertThat(run("buy", "1", "--parcel", "2").exits(0)).contains("parcel 2");
        assertThat(carrier.bill().charges()).hasSize(1);

        carrier.faults().always(Operation.VOID, Fault.REFUSED);
        assertThat(run("void", "1", "--parcel", "2").exits(1)).contains("PURCHASED");
    }

    @Test
    void anUnknownPurchaseExitsUnsettledAndIsSettledFromItsCase() {
        carrier.faults().always(Operation.BUY, Fault.DROP_BEFORE);
        carrier.faults().always(Operation.LOOKUP, Fault.UNAVAILABLE);
        List<ParcelKey> parcels = List.of(shop.addOrder("1"), shop.addOrder("2"));
        parcels.forEach(parcel ->
                assertThat(run("buy", parcel.order(), "--wait", "0").exits(3)).contains("PENDING"));
        parcels.forEach(parcel -> shop.await(parcel, LabelStatus.NEEDS_RECONCILE));
        String first = caseOf("1");

        assertThat(run("cases").exits(0)).contains("needs_reconcile");
        assertThat(run("cases", "take", first).exits(0)).contains("Taken by", "Next step", "EVIDENCE");
        assertThat(run("cases", "confirm-not-bought", first).exits(2)).contains("--reason");
        assertThat(run("cases", "confirm-not-bought", first, "--reason", "Phoned")
                        .exits(0))
                .contains("FAILED");
        assertThat(run("cases", "show", first).exits(0)).contains("Phoned");

        carrier.faults().remove(rule -> rule.operation() == Operation.BUY);
        assertThat(run("cases", "buy-anyway", caseOf("2"), "--reason", "Due today")
                        .exits(0))
                .contains("PURCHASED");
        assertThat(carrier.bill().charges()).extracting(Charge::order).containsExactly("2");
    }

    @Test
    void aForeignLabelIsVoidedOrClosedFromItsCase() {
        carrier.plantForeignLabel();
        carrier.plantForeignLabel();
        assertThat(run("reconcile", "--json").json().get("forAPerson").asInt()).isEqualTo(2);
        List<String> cases =
                shop.openCases().stream().map(found -> "" + found.id()).toList();

        assertThat(run("cases", "buy-anyway", cases.get(0), "--reason", "No").exits(1))
                .contains("not about an unknown purchase");
        run("cases", "void", cases.get(0), "--reason", "Nobody knows it").exits(0);
        run("cases", "close", cases.get(1), "--reason", "Ours, by hand").exits(0);

        assertThat(carrier.bill().charges())
                .extracting(Charge::refund)
                .containsExactlyInAnyOrder(RefundState.REQUESTED, RefundState.NONE);
        assertThat(run("cases").exits(0)).contains("Nothing needs attention.");
    }

    @Test
    void ordersAreAddedEditedHeldReleasedAndCancelled() throws IOException {
        Path file = Files.writeString(
                folder.resolve("orders.json"), Json.write(List.of(order("1", 100, 1), order("2", 200, 1))));
        assertThat(run("orders", "save", file.toString()).exits(0)).contains("2 added, 0 updated, 0 unchanged");
        pipe(Json.write(order("3", 300, 1)), "orders", "add", "-").exits(0);
        assertThat(pipe(Json.write(order("3", 999, 1)), "orders", "add", "-").exits(1))
                .contains("3");
        assertThat(pipe("{\"id\": \"4\"}", "orders", "save", "-").exits(2)).contains("total is required");
        assertThat(run("orders", "save", file + "x").exits(2)).contains("no such file");

        pipe("{\"shipTo\": {\"city\": \"Reno\"}, \"express\": true}", "orders", "edit", "1", "-")
                .exits(0);
        assertThat(shop.detail("1").order())
                .isEqualTo(TestShop.with(
                        TestShop.with(order("1", 100, 1), "express", true),
                        "shipTo",
                        TestShop.with(TestShop.CUSTOMER, "city", "Reno")));

        assertThat(run("orders", "hold", "1", "--reason", "Fraud check").exits(0))
                .contains("held");
        assertThat(run("orders", "show", "1").exits(0)).contains("Fraud check", "Reno", "1.00 USD");
        assertThat(run("orders", "release", "1").exits(0)).contains("open");
        assertThat(run("orders", "cancel", "2").exits(0)).contains("cancelled");
        assertThat(run("orders", "--limit", "2").exits(0)).contains("--after");
        assertThat(run("orders", "list", "--state", "unlabeled", "--json")
                        .json()
                        .get("items"))
                .hasSize(3);
        assertThat(run("orders", "--state", "shipped").exits(2)).contains("one of unlabeled, pending");
    }

    @Test
    void aCustomersTextCannotSteerTheTerminal() {
        shop.save(TestShop.with(
                order("1", 100, 1), "shipTo", TestShop.with(TestShop.CUSTOMER, "name", "Eve\033[2J\nPAID")));

        assertThat(run("orders").out().lines()).hasSize(2).last().asString().contains("Eve\\u001b[2J\\u000aPAID");
        assertThat(run("orders", "show", "1").exits(0)).doesNotContain("\033");
        assertThat(run("orders", "show", "\033[2J").exits(1)).doesNotContain("\033");
    }

    @Test
    void aDeliveryIsFoundByItsOrderAndByItsRequestId() {
        shop.addOrder("1");
        StripeEvent event = shop.sandbox.stripe().pay("1", usd(5000)).events().getFirst();
        shop.deliver(event);
        shop.deliver(event);
        String duplicate = run("webhooks", "--outcome", "duplicate", "--json")
                .json()
                .at("/items/0/requestId")
                .asText();

        assertThat(run("timeline", "1").exits(0)).contains("booked", duplicate);
        assertThat(run("timeline", duplicate).exits(0)).contains("duplicate").doesNotContainPattern(" {2}booked");
        assertThat(run("webhooks", "show", duplicate).exits(0)).contains(event.id());
        assertThat(run("webhooks", "days").exits(0)).containsPattern("stripe +2 +1 +50.0% +0");
    }

    @Test
    void secretsAreNeverArgumentsAndWhatIsNotNamedStays() {
        String[] save = {
            "accounts",
            "save",
            "second",
            "--provider=easypost",
            "--mode=test",
            "--base-url=" + shop.sandbox.baseUrl(),
            "--api-key=stdin"
        };
        assertThat(pipe(EasyPostSide.API_KEY + "\n", save).exits(0)).doesNotContain(EasyPostSide.API_KEY);
        assertThat(run("accounts", "save", "second", "--api-key", "EZTK_typed").exits(2))
                .contains("not the secret itself")
                .doesNotContain("EZTK_typed");
        assertThat(run("accounts", "save", "second", "--api-key", "env:UNSET").exits(2))
                .contains("empty");

        JsonNode changed = run("accounts", "save", "second", "--timeout-millis=900", "--json")
                .json();
        assertThat(changed.get("baseUrl").asText()).isEqualTo(shop.sandbox.baseUrl());
        assertThat(changed.get("timeoutMillis").asInt()).isEqualTo(900);
        run("accounts", "test", "second").exits(0);
        carrier.faults().revokeKey(true);
        run("accounts", "test", "second").exits(1);
        run("accounts", "resume", "second").exits(0);
        assertThat(run("accounts").exits(0)).contains("second", "stripe");

        pipe(Json.write(new Warehouse("Europe/Berlin", TestShop.WAREHOUSE)), "warehouse", "save", "-")
                .exits(0);
        assertThat(run("warehouse").exits(0)).contains("Europe/Berlin", "10 Dock Road");
    }

    @Test
    void aTokenFromAFileHasItsRoleUntilItIsRevoked() throws IOException {
        shop.addOrder("1");
        String file = "--token-file="
                + Files.writeString(
                        folder.resolve("token"),
                        run("tokens", "create", "desk", "--role=viewer").exits(0));

        run("orders", file).exits(0);
        assertThat(run("buy", "1", file).exits(1)).contains("viewer may not buy");
        run("tokens", "revoke", "desk").exits(0);
        assertThat(run("orders", file).exits(1)).contains("token");
    }

    private String caseOf(String order) {
        return run("cases", "--order", order, "--json").json().at("/items/0/id").asText();
    }

    @Test
    void anEndpointShowsItsSecretOnceKeepsWhatIsLeftOutAndFailsItsTestAloud() {
        String url = served.url + "/no-receiver";
        assertThat(run("endpoints", "save", "erp", "--url", url, "--types", "order.payed")
                        .exits(2))
                .contains("order.paid");
        assertThat(run("endpoints", "save", "erp", "--url", url, "--types", "order.paid")
                        .exits(0))
                .contains("whsec_");
        assertThat(run("endpoints", "save", "erp").exits(0))
                .contains(url, "order.paid")
                .doesNotContain("whsec_");

        run("endpoints", "test", "erp").exits(1);
        assertThat(run("endpoints", "log", "erp").exits(0)).contains("endpoint.test", "Answered 404");
        run("endpoints", "remove", "erp").exits(0);
        assertThat(run("endpoints").exits(0)).contains("No endpoints");
    }

    private CommandRun run(String... args) {
        return pipe("", args);
    }

    private CommandRun pipe(String input, String... args) {
        return served.command(input, args);
    }
}
