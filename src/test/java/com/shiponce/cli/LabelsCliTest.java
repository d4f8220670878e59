package com.shiponce.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.shiponce.core.cases.CaseKind;
import com.shiponce.core.cases.CaseView;
import com.shiponce.core.labels.LabelStatus;
import com.shiponce.core.labels.ParcelKey;
import com.shiponce.sandbox.easypost.EasyPostSide;
import com.shiponce.sandbox.faults.Fault;
import com.shiponce.sandbox.faults.Operation;
import com.shiponce.sandbox.postage.Charge;
import com.shiponce.testing.CommandRun;
import com.shiponce.testing.ServedShop;
import com.shiponce.testing.TestShop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The supervisor's commands, with --server, over real HTTP. */
class LabelsCliTest {
    private final TestShop shop = TestShop.open();

    @AutoClose
    private final ServedShop served = new ServedShop(shop);

    private final EasyPostSide carrier = shop.sandbox.easyPost();
    private final ParcelKey parcel = shop.addOrder("1");

    @Test
    void aServiceIsChosenFromTheRatesOrByARuleWhoseCapChargesNothing() {
        assertThat(run("rates 1").exits(0)).containsPattern("easypost +USPS +Priority");
        assertThat(run("address check 1").exits(0)).contains("deliverable");
        run("buy 1 --service Priority").exits(0);

        String rules = """
                [{"shippingMethod": "Next day", "account": "easypost", "service": "Express",
                  "maxPrice": {"minor": 100, "currency": "USD"}}]""";
        served.command(rules, "rules", "save", "-").exits(0);
        served.command("[null]", "rules", "save", "-").exits(2);
        assertThat(run("rules").exits(0)).containsPattern("Next day +easypost +Express +1.00 USD");
        shop.save(TestShop.with(TestShop.order("2", 5000, 1), "shippingMethod", "next day"));
        assertThat(run("buy 2").exits(1)).contains("FAILED", "1.00 USD");

        assertThat(carrier.bill().charges())
                .extracting(Charge::order, Charge::service)
                .containsExactly(tuple("1", "Priority"));
    }

    @Test
    void anUnknownPurchaseIsShownRecheckedAndEndedWithTheLabelFromTheCarriersSite(@TempDir Path folder)
            throws IOException {
        carrier.faults().next(Operation.BUY, Fault.DROP_AFTER);
        carrier.faults().always(Operation.LOOKUP, Fault.UNAVAILABLE);
        carrier.faults().always(Operation.BUY, Fault.UNAVAILABLE);
        run("buy 1 --wait 0").exits(3);
        shop.await(parcel, LabelStatus.NEEDS_RECONCILE);
        long id = run("unknown --json").json().at("/items/0/id").asLong();
        Charge charged = carrier.bill().charges().getFirst();

        assertThat(run("cases note " + id + " Phoned").exits(0)).contains("Phoned");
        assertThat(run("unknown show " + id).exits(0)).contains("Next step", charged.reference(), "Phoned");
        assertThat(run("unknown recheck --wait 0").exits(3)).containsPattern("Still unknown +1");
        run("unknown attach " + id + " --tracking 12 --reason Found").exits(2);
        assertThat(run("unknown attach " + id + " --reason Found --tracking " + charged.trackingNumber())
                        .exits(0))
                .contains("PURCHASED");
        assertThat(run("unknown").exits(0)).contains("No purchase is unknown.");

        long missing = caseOf(CaseKind.LABEL_FILE_MISSING);
        run("cases supply-file " + missing).exits(2);
        Path picture = Files.writeString(folder.resolve("label.pdf"), "%PDF-1.4 %%EOF");
        served.command("", "cases", "supply-file", "" + missing, "--file", picture.toString())
                .exits(0);
        assertThat(shop.services.labels().handOver(parcel).bytes()).isEqualTo(Files.readAllBytes(picture));
        assertThat(carrier.bill().charges()).hasSize(1);
    }

    @Test
    void aLostParcelIsTrackedAndReshippedOnceHoweverOftenThatIsRun() {
        assertThat(run("track 1").exits(1)).contains("no such label");
        String lost = shop.buy(parcel).trackingNumber();
        carrier.bill().markScanned(lost);
        assertThat(run("track 1 --stored").exits(0)).doesNotContain("in_transit");
        assertThat(run("track 1").exits(0)).contains(lost, "in_transit");

        run("reship 1 --reason Lost").exits(0);
        run("reship 1 --reason Lost").exits(0);
        assertThat(carrier.bill().charges()).hasSize(2);
        assertThat(run("track 1 --stored").exits(0)).doesNotContain(lost);
        assertThat(run("track 1 --stored --attempt 1").exits(0)).contains(lost);
    }

    @Test
    void aCancelledOrdersLabelIsListedAndItsUnknownVoidIsSettled() {
        String number = shop.buy(parcel).trackingNumber();
        run("orders cancel 1").exits(0);
        assertThat(run("unused").exits(0)).contains(number, "cancelled");

        carrier.faults().always(Operation.VOID, Fault.DROP_AFTER);
        carrier.faults().always(Operation.LOOKUP, Fault.UNAVAILABLE);
        run("void 1 --with-siblings").exits(3);
        String settle = "cases settle-void " + caseOf(CaseKind.VOID_UNKNOWN) + " --reason Seen";
        run(settle).exits(2);
        run(settle + " --voided").exits(0);

        assertThat(run("unused").exits(0)).contains("No unused labels.");
        assertThat(run("voids").exits(0)).contains(number, "The refund is requested.");
        assertThat(run("voids totals --json")
                        .json()
                        .at("/items/0/requested/minor")
                        .asLong())
                .isEqualTo(carrier.bill().charges().getFirst().amount().minor());
    }

    @Test
    void aPreviewNamesTheForeignLabelAndOpensNoCase() {
        carrier.plantForeignLabel();
        String number = carrier.bill().charges().getFirst().trackingNumber();

        assertThat(run("reconcile --preview").exits(0)).contains("preview", "Nothing was changed", number);
        assertThat(shop.openCases()).isEmpty();
        run("reconcile --max-voids -1").exits(2);
        long id = run("reconcile --max-voids 0 --json").json().get("id").asLong();
        assertThat(run("reconcile lines " + id).exits(0)).contains("for_a_person", number);
        assertThat(shop.openCases()).extracting(CaseView::kind).containsExactly(CaseKind.UNKNOWN_LABEL);
    }

    @Test
    void aSecretIsNeverTakenAsAnArgument() {
        String save = "accounts save ups --provider ups --mode test ";
        assertThat(run(save + "--set clientSecret=hunter2").exits(2))
                .contains("--client-secret")
                .doesNotContain("hunter2");
        assertThat(run(save + "--client-secret hunter2").exits(2))
                .contains("env:VARIABLE")
                .doesNotContain("hunter2");
    }

    private long caseOf(CaseKind kind) {
        shop.hurryUntil(
                () -> assertThat(shop.openCases()).extracting(CaseView::kind).contains(kind));
        return shop.openCases().stream()
                .filter(each -> each.kind() == kind)
                .findFirst()
                .orElseThrow()
                .id();
    }

    private CommandRun run(String line) {
        return served.command("", line.split(" "));
    }
}
