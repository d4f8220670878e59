package com.shiponce.core.labels;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.shiponce.core.accounts.ProviderFailure;
import com.shiponce.core.accounts.TenantRow;
import com.shiponce.core.accounts.Warehouse;
import com.shiponce.core.carriers.Offer;
import com.shiponce.core.carriers.Rate;
import com.shiponce.core.carriers.Shipment;
import com.shiponce.core.common.Money;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.db.Tx;
import com.shiponce.core.orders.Order;
import com.shiponce.core.orders.Parcel;
import com.shiponce.core.orders.StoredOrder;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What an attempt buys. It is frozen when the attempt is made, and the order is checked against it afterwards. */
record PurchaseRequest(
        Shipment shipment,
        @Nullable String service,
        boolean express,
        @Nullable Money maxPrice) {

    static PurchaseRequest of(
            Tx tx,
            int tenant,
            StoredOrder stored,
            ParcelKey key,
            @Nullable String reference,
            @Nullable Money maxPrice) {
        Order order = stored.order();
        stored.noBuyReason().ifPresent(reason -> {
            throw Refusal.conflict("Nothing was bought for order %s. %s".formatted(order.id(), reason));
        });
        Parcel parcel = order.parcel(key.fulfillment(), key.parcel())
                .orElseThrow(() -> Refusal.notFound("There is no %s.".formatted(key)));
        Warehouse warehouse = TenantRow.of(tx, tenant).warehouse();
        if (warehouse == null) {
            throw Refusal.conflict("A label needs the warehouse's address. Enter it under Settings.");
        }
        Shipment shipment =
                new Shipment(reference, order.id(), warehouse.address(), requireNonNull(order.shipTo()), parcel);
        return new PurchaseRequest(shipment, order.service(), order.express(), maxPrice);
    }

    /** Why a label made from this request must not go on the box, if that is so. */
    Optional<String> stopReason(StoredOrder stored, ParcelKey key) {
        return stored.stopReason().or(() -> {
            Order order = stored.order();
            if (order.shipTo() == null || !order.shipTo().isSameDestinationAs(shipment.to())) {
                return Optional.of("The order's address changed after this label was asked for.");
            }
            return order.parcel(key.fulfillment(), key.parcel()).equals(Optional.of(shipment.parcel()))
                    ? Optional.empty()
                    : Optional.of("The parcel's weight or size changed after this label was asked for.");
        });
    }

    /** Why it should no longer be bought, if that is so. */
    Optional<String> obstacle(StoredOrder stored, ParcelKey key) {
        boolean sameService = Objects.equals(stored.order().service(), service)
                && stored.order().express() == express;
        return stopReason(stored, key)
                .or(() -> sameService
                        ? Optional.empty()
                        : Optional.of("The order's service changed after this label was asked for."));
    }

    /**
     * The cheapest rate of the service that was named or, for an express order that names none, of the express ones.
     *
     * @throws ProviderFailure REJECTED if there is none, or it costs more than was agreed
     */
    Rate choose(Offer offer) {
        Rate rate = offer.rates().stream()
                .filter(offered ->
                        service != null ? offered.service().equalsIgnoreCase(service) : !express || offered.express())
                .min(Comparator.comparingLong(offered -> offered.price().minor()))
                .orElseThrow(() -> new ProviderFailure(ProviderFailure.Kind.REJECTED, whyNone(offer)));
        if (maxPrice != null
                && (!rate.price().currency().equals(maxPrice.currency())
                        || rate.price().minor() > maxPrice.minor())) {
            throw new ProviderFailure(
                    ProviderFailure.Kind.REJECTED,
                    "The price is now %s, not the %s that was agreed.".formatted(rate.price(), maxPrice));
        }
        return rate;
    }

    private String whyNone(Offer offer) {
        String said = offer.messages().isEmpty() ? "" : " The carrier says: " + String.join("; ", offer.messages());
        if (offer.rates().isEmpty()) {
            return "The carrier has no rate for this parcel." + said;
        }
        return "The carrier does not offer %s for this parcel, only %s.%s"
                .formatted(
                        requireNonNullElse(service, "an express service"),
                        offer.rates().stream().map(Rate::service).distinct().collect(Collectors.joining(", ")),
                        said);
    }
}
