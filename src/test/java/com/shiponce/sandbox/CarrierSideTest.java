package com.shiponce.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.oned.Code128Reader;
import com.shiponce.core.accounts.Account;
import com.shiponce.core.accounts.ProviderFailure.Kind;
import com.shiponce.core.calls.Outcome;
import com.shiponce.core.carriers.CarrierLabel;
import com.shiponce.core.carriers.Offer;
import com.shiponce.core.carriers.RefundState;
import com.shiponce.core.common.Address;
import com.shiponce.core.common.Page;
import com.shiponce.core.orders.Parcel;
import com.shiponce.providers.easypost.EasyPost;
import com.shiponce.providers.easypost.Samples;
import com.shiponce.sandbox.faults.Fault;
import com.shiponce.sandbox.faults.Faults;
import com.shiponce.sandbox.faults.Operation;
import com.shiponce.sandbox.postage.Bill;
import com.shiponce.sandbox.postage.Charge;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real adapter against the sandbox: what each fault shows to the caller, and what it leaves on the bill. */
class CarrierSideTest {
    private final Sandbox sandbox = Sandbox.start(0);
    private final Faults faults = sandbox.easyPost().faults();
    private final Bill bill = sandbox.easyPost().bill();
    private final EasyPost carrier = new EasyPost();
    private final Account account = Samples.account(sandbox.baseUrl());

    @AfterEach
    void stop() {
        sandbox.close();
    }

    @Test
    void aBoughtLabelIsBilledAndItsBarcodeScans() throws Exception {
        CarrierLabel label = bought("1001");

        assertThat(bill.charges())
                .extracting(Charge::order, Charge::reference, Charge::trackingNumber, Charge::amount)
                .containsExactly(tuple("1001", "REF1001", label.id().trackingNumber(), label.cost()));
        BufferedImage picture = ImageIO.read(new ByteArrayInputStream(
                carrier.download(account, label.news().fileLink()).bytes()));
        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(1200, 1800);
        var dots = new RGBLuminanceSource(1200, 1800, picture.getRGB(0, 0, 1200, 1800, null, 0, 1200));
        assertThat(new Code128Reader()
                        .decode(new BinaryBitmap(new HybridBinarizer(dots)), Map.of(DecodeHintType.TRY_HARDER, true))
                        .getText())
                .isEqualTo("42097205" + label.id().trackingNumber());
    }

    @ParameterizedTest
    @CsvSource({
        "DROP_BEFORE, Unknown, 0",
        "DROP_AFTER, Unknown, 1",
        "ERROR_AFTER, Unknown, 1",
        "UNAVAILABLE, Unknown, 0",
        "UNREADABLE, Unknown, 1",
        "THROTTLED, NotSent, 0",
        "REFUSED, Refused, 0"
    })
    void aFaultLeavesOnTheBillWhatItsNameSays(Fault fault, String outcome, int charges) {
        faults.next(Operation.BUY, fault);
        Offer offer = offer("1");

        assertThat(buy(offer).getClass().getSimpleName()).isEqualTo(outcome);
        assertThat(bill.charges()).hasSize(charges);
        assertThat(lookUp(offer.handle())).hasSize(charges);
        assertThat(sandbox.easyPost().requests(Operation.BUY)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "HANG_BEFORE, Unknown, 0, 0",
        "HANG_AFTER, Unknown, 1, 1",
        "LATE_REPLY, Done, 1, 1",
        "LATE_WORK, Done, 0, 1"
    })
    void aHeldCallWaitsForItsRelease(Fault fault, String outcome, int chargesWhileHeld, int chargesAfter) {
        faults.next(Operation.BUY, fault);
        var buying = CompletableFuture.supplyAsync(() -> buy(offer("1")), Thread::startVirtualThread);
        await().pollInterval(Duration.ofMillis(5)).until(() -> faults.held() == 1);
        assertThat(bill.charges()).hasSize(chargesWhileHeld);

        faults.release();

        assertThat(buying.join().getClass().getSimpleName()).isEqualTo(outcome);
        assertThat(bill.charges()).hasSize(chargesAfter);
    }

    @Test
    void eightBuysAtOnceOnOneShipmentAreChargedOnce() {
        Offer offer = offer("1");

        var buys = Stream.generate(() -> CompletableFuture.supplyAsync(() -> buy(offer), Thread::startVirtualThread))
                .limit(8)
                .toList();

        assertThat(buys.stream().map(CompletableFuture::join).map(Object::toString))
                .filteredOn(outcome -> outcome.startsWith("Unknown") && outcome.contains("SHIPMENT.POSTAGE.EXISTS"))
                .hasSize(7);
        assertThat(bill.charges()).hasSize(1);
    }

    @Test
    void aBadZipIsRefusedByNameAndAnOverweightParcelHasNoRate() {
        Address nowhere = new Address("A", null, "1 Elm St", null, "Portland", "OR", "00000", "US", null);
        Offer offer = carrier.offer(account, Samples.shipment("1", nowhere, new Parcel(1, null, null, null)));
        Offer heavy = carrier.offer(account, Samples.shipment("2", nowhere, new Parcel(40_000, null, null, null)));

        assertThat(buy(offer)).isInstanceOf(Outcome.Refused.class).asString().contains("zip");
        assertThat(heavy.rates()).isEmpty();
        assertThat(heavy.messages()).singleElement().asString().contains("70 lb");
        assertThat(bill.charges()).isEmpty();
    }

    @Test
    void aRevokedKeyAndAnEmptyBalanceBlockTheAccount() {
        Offer offer = offer("1");
        faults.emptyBalance(true);
        carrier.testConnection(account);
        assertThat(buy(offer)).isInstanceOf(Outcome.NotSent.class).asString().contains("PAYMENT_REQUIRED");

        faults.revokeKey(true);
        assertThatThrownBy(() -> carrier.testConnection(account))
                .hasFieldOrPropertyWithValue("kind", Kind.ACCOUNT_BLOCKED);
        assertThat(bill.charges()).isEmpty();
    }

    @Test
    void callsBeyondTheRateLimitAreToldToWait() {
        faults.rateLimit(1);

        assertThatThrownBy(() -> IntStream.range(0, 20).forEach(_ -> carrier.testConnection(account)))
                .hasFieldOrPropertyWithValue("kind", Kind.THROTTLED)
                .hasFieldOrPropertyWithValue("retryAfter", Duration.ofSeconds(1));
    }

    @Test
    void aLaggingLookupHidesOnlyItsOwnOrderAndOnlyOnce() {
        CarrierLabel hidden = bought("1");
        CarrierLabel other = bought("2");
        faults.nextFor("1", Operation.LOOKUP, Fault.LAGGING);

        assertThat(lookUp(other.id().handle())).contains(other);
        assertThat(lookUp(hidden.id().handle())).isEmpty();
        assertThat(lookUp(hidden.id().handle())).contains(hidden);
    }

    @Test
    void aVoidIsFollowedToItsRefundAndAScannedLabelCannotBeVoided() {
        CarrierLabel unused = bought("1");
        CarrierLabel shipped = bought("2");
        bill.markScanned(shipped.id().trackingNumber());

        assertThat(carrier.voidLabel(account, unused.id())).isInstanceOf(Outcome.Done.class);
        assertThat(carrier.voidLabel(account, shipped.id())).isInstanceOf(Outcome.Refused.class);
        bill.creditRefund(unused.id().trackingNumber());

        assertThat(billed(null).items())
                .extracting(
                        label -> label.news().refund(), label -> label.news().scanned())
                .containsExactly(tuple(RefundState.NONE, true), tuple(RefundState.CREDITED, false));
    }

    @Test
    void theListGivesEveryChargeOnceAndCanBreakOffAtPageTwo() {
        IntStream.range(0, 130).forEach(_ -> sandbox.easyPost().plantForeignLabel());
        offer("never bought");
        faults.next(Operation.LIST, Fault.BREAKS_OFF);

        Page<CarrierLabel> first = billed(null);
        assertThatThrownBy(() -> billed(first.next())).hasFieldOrPropertyWithValue("kind", Kind.TRANSIENT);
        Page<CarrierLabel> second = billed(first.next());

        assertThat(second.next()).isNull();
        assertThat(Stream.concat(first.items().stream(), second.items().stream())
                        .map(label -> label.id().trackingNumber()))
                .containsExactlyElementsOf(bill.charges().reversed().stream()
                        .map(Charge::trackingNumber)
                        .toList());
    }

    private Offer offer(String order) {
        return carrier.offer(account, Samples.shipment(order));
    }

    private Outcome<CarrierLabel> buy(Offer offer) {
        return carrier.buy(account, Samples.ticket(offer.handle(), offer.rates().get(1)))
                .map(List::getFirst);
    }

    private CarrierLabel bought(String order) {
        return ((Outcome.Done<CarrierLabel>) buy(offer(order))).result();
    }

    private Page<CarrierLabel> billed(String after) {
        return carrier.billed(account, Instant.EPOCH, Instant.now(), after);
    }

    private List<CarrierLabel> lookUp(String handle) {
        return carrier.lookUp(account, Samples.ticket(handle, null)).labels();
    }
}
