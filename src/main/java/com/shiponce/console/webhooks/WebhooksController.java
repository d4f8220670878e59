package com.shiponce.console.webhooks;

import com.shiponce.console.controls.Callout;
import com.shiponce.console.controls.FilterBar;
import com.shiponce.console.controls.LivePane;
import com.shiponce.console.controls.Nodes;
import com.shiponce.console.controls.OneOrAll;
import com.shiponce.console.controls.PagedTable;
import com.shiponce.console.kit.Formats;
import com.shiponce.console.kit.Place;
import com.shiponce.console.kit.Screen;
import com.shiponce.console.kit.Session;
import com.shiponce.console.kit.Status;
import com.shiponce.console.kit.Words;
import com.shiponce.core.common.Page;
import com.shiponce.core.payments.Delivery;
import com.shiponce.core.payments.DeliveryOutcome;
import com.shiponce.core.payments.Origin;
import com.shiponce.core.payments.Webhooks;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Binds the Webhooks screen. */
public final class WebhooksController implements Screen {
    private final WebhooksViewModel model;

    @FXML
    private TabPane views;

    @FXML
    private Tab retries;

    @FXML
    private OneOrAll<String> account;

    @FXML
    private TextField eventSearch;

    @FXML
    private Label accepted;

    @FXML
    private Label duplicates;

    @FXML
    private Label refused;

    @FXML
    private Callout refusals;

    @FXML
    private FilterBar<DeliveryOutcome> filters;

    @FXML
    private PagedTable<Delivery> deliveries;

    @FXML
    private LivePane detail;

    @FXML
    private Label event;

    @FXML
    private HBox outcome;

    @FXML
    private Button openOrder;

    @FXML
    private VBox facts;

    @FXML
    private TextArea payload;

    public WebhooksController(Session session) {
        model = new WebhooksViewModel(session);
    }

    @FXML
    void initialize() {
        retries.setContent(Nodes.view("webhook-retries", new RetriesController(model)));
        model.timesInView.bind(retries.selectedProperty());
        account.bind(model.account, "webhooks.allAccounts", name -> name);
        model.accounts.onAnswer(account::offer);
        eventSearch.textProperty().bindBidirectional(model.search);
        model.days.page().onAnswer(days -> {
            WebhooksViewModel.Today today = WebhooksViewModel.Today.of(days.items());
            accepted.setText(Words.of("webhooks.acceptedToday", today.deliveries()));
            duplicates.setText(Words.of("webhooks.duplicatesToday", today.duplicates()));
            refused.setText(Words.of("webhooks.refusedToday", today.refused()));
            refusals.setText(today.refusals());
        });
        filters.bind(model.filter, List.of(DeliveryOutcome.values()), Status::of);
        deliveries.table().getStyleClass().addAll("two-line", "first-focus");
        deliveries.column(
                "column.event",
                250,
                row -> Nodes.stack(
                        Nodes.line(row.eventType()),
                        Nodes.line(
                                Words.joined(Formats.millisecond(row.receivedAt()), row.account()), "muted", "small")));
        deliveries.spareColumn("column.eventId", 260, 900, row -> Nodes.line(row.eventId(), "mono", "muted"));
        deliveries.column("column.order", 110, row -> Nodes.line(row.order()));
        deliveries.amountColumn("column.booked", 110, row -> Nodes.line(Formats.money(row.amount())));
        deliveries.column("column.outcome", 150, row -> Nodes.stack(states(row)));
        deliveries.bind(model.rows);
        model.rows.page().onAnswer(this::listed);
        detail.whenIdle(Feather.CODE, "webhooks.pickTitle", "webhooks.pickHint");
        detail.watch(model.detail);
        model.detail.onAnswer(this::show);
    }

    private void listed(Page<Delivery> page) {
        if (model.isSearching()) {
            deliveries
                    .empty()
                    .showEmpty(Feather.SEARCH, Words.of("webhooks.noMatchTitle"), Words.of("webhooks.noMatchHint"));
            if (model.rows.selected().get().isEmpty()) {
                deliveries.select(row -> row.equals(page.items().getFirst()));
            }
        } else if (model.filter.get().isPresent() || model.account.get().isPresent()) {
            deliveries.empty().showEmpty(Feather.FILTER, Words.of("webhooks.noMatchTitle"), "");
        } else {
            deliveries.empty().showEmpty(Feather.ZAP, Words.of("webhooks.noneTitle"), Words.of("webhooks.noneHint"));
        }
    }

    /** Its outcome, and how it came unless that was by webhook. */
    private static Node[] states(Delivery delivery) {
        Node outcome = Nodes.chip(Status.of(delivery.outcome()));
        return delivery.origin() == Origin.WEBHOOK
                ? new Node[] {outcome}
                : new Node[] {outcome, Nodes.styled(Nodes.mark(Status.of(delivery.origin())), "small", "under-chip")};
    }

    private void show(Webhooks.DeliveryDetail shown) {
        Delivery delivery = shown.delivery();
        event.setText(delivery.eventType());
        outcome.getChildren().setAll(states(delivery));
        Nodes.show(openOrder, WebhooksViewModel.hasOrder(delivery));
        facts.getChildren()
                .setAll(
                        Nodes.text(Words.of(meaning(delivery.outcome())), "muted"),
                        Nodes.styled(Nodes.fact("column.request", Nodes.copyable(delivery.requestId())), "centred"),
                        Nodes.fact("column.event", delivery.eventId()),
                        Nodes.fact("webhooks.payment", delivery.payment()));
        payload.setText(shown.payload());
    }

    private static String meaning(DeliveryOutcome outcome) {
        return switch (outcome) {
            case BOOKED -> "webhooks.meansBooked";
            case DUPLICATE -> "webhooks.meansDuplicate";
            case NO_MONEY -> "webhooks.meansNoMoney";
            case UNMATCHED -> "webhooks.meansUnmatched";
            case UNREADABLE -> "webhooks.meansUnreadable";
        };
    }

    @Override
    public void refresh() {
        model.refresh();
    }

    @Override
    public void show(Place place) {
        if (place instanceof Place.Deliveries(String id)) {
            views.getSelectionModel().selectFirst();
            model.find(id);
        }
    }

    @FXML
    void onBackfill() {
        model.backfill();
    }

    @FXML
    void onReplay() {
        model.replay();
    }

    @FXML
    void onTimeline() {
        model.openTimeline();
    }

    @FXML
    void onOpenOrder() {
        model.openOrder();
    }
}
