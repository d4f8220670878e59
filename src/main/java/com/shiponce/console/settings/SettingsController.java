package com.shiponce.console.settings;

import com.shiponce.console.controls.LivePane;
import com.shiponce.console.controls.Nodes;
import com.shiponce.console.controls.PagedTable;
import com.shiponce.console.endpoints.EndpointsController;
import com.shiponce.console.kit.Formats;
import com.shiponce.console.kit.Live;
import com.shiponce.console.kit.Pages;
import com.shiponce.console.kit.Place;
import com.shiponce.console.kit.Screen;
import com.shiponce.console.kit.Session;
import com.shiponce.console.kit.Status;
import com.shiponce.console.kit.Theme;
import com.shiponce.console.kit.Words;
import com.shiponce.console.labels.ReconcileFlow;
import com.shiponce.console.labels.ReconcileReport;
import com.shiponce.core.accounts.Accounts;
import com.shiponce.core.accounts.Warehouse;
import com.shiponce.core.reconcile.ReconcileRun;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import javafx.fxml.FXML;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Binds the Settings screen. */
public final class SettingsController implements Screen {
    private final Session session;
    private final Theme theme;
    private final EndpointsController endpoints;
    private final Live<Accounts.Settings> settings;
    private final Live<URI> server;
    private final Pages<ReconcileRun> runs;
    private final ServiceRulesController rules;
    private final Optional<SandboxController> sandbox;

    @FXML
    private TabPane tabs;

    @FXML
    private Tab endpointsTab;

    @FXML
    private LivePane general;

    @FXML
    private VBox warehouse;

    @FXML
    private VBox accounts;

    @FXML
    private ToggleSwitch dark;

    @FXML
    private Tab rulesTab;

    @FXML
    private PagedTable<ReconcileRun> reconciles;

    @FXML
    private Tab sandboxTab;

    public SettingsController(Session session, Theme theme, Future<URI> serverUri, @Nullable SandboxPanel panel) {
        this.session = session;
        this.theme = theme;
        endpoints = new EndpointsController(session);
        settings = session.live();
        settings.ask(session.services().accounts()::settings);
        server = session.live();
        server.ask(serverUri::get);
        rules = new ServiceRulesController(session);
        runs = new Pages<>(session.background(), ReconcileRun::id);
        runs.show(after -> session.services().reconciles().list(Pages.SIZE, after));
        sandbox = Optional.ofNullable(panel).map(controls -> new SandboxController(session, controls));
    }

    @FXML
    void initialize() {
        general.watch(settings);
        settings.onAnswer(this::show);
        server.phase().subscribe((_, _) -> settings.current().ifPresent(this::show));
        dark.selectedProperty().bindBidirectional(theme.dark());
        rulesTab.setContent(Nodes.view("service-rules", rules));
        endpointsTab.setContent(Nodes.view("endpoints", endpoints));
        reconciles.table().getStyleClass().add("two-line");
        reconciles.column(
                "column.started",
                160,
                run -> Nodes.stack(
                        Nodes.line(Formats.second(run.startedAt())), Nodes.line(run.requestedBy(), "muted", "small")));
        reconciles.column("account.title", 130, run -> Nodes.line(run.account()));
        reconciles.column("column.outcome", 130, run -> Nodes.chip(Status.of(run.state())));
        reconciles.column("column.findings", 540, run -> Nodes.line(ReconcileFlow.findings(run)));
        reconciles.column(
                "report.column",
                80,
                run -> run.state() == ReconcileRun.State.COMPLETE && run.kind() != ReconcileRun.Kind.EVENTS
                        ? Nodes.link(Words.of("report.open"), () -> ReconcileReport.open(session, run))
                        : Nodes.line(""));
        reconciles.empty().showEmpty(Feather.REFRESH_CW, Words.of("reconcile.noneTitle"), "");
        reconciles.bind(runs);
        sandbox.ifPresentOrElse(
                controller -> sandboxTab.setContent(Nodes.view("sandbox", controller)),
                () -> tabs.getTabs().remove(sandboxTab));
    }

    private void show(Accounts.Settings shown) {
        Warehouse saved = shown.warehouse();
        warehouse
                .getChildren()
                .setAll(
                        saved == null
                                ? List.of(Nodes.text(Words.of("warehouse.none"), "muted"))
                                : List.of(
                                        Nodes.fact("order.address", Formats.address(saved.address())),
                                        Nodes.fact("warehouse.timezone", saved.timezone())));
        Nodes.fill(accounts, shown.accounts(), account -> new AccountCard(session, shown, account, server.current()));
        if (shown.accounts().isEmpty()) {
            accounts.getChildren().add(Nodes.text(Words.of("guide.noKey"), "muted"));
        }
    }

    @Override
    public void refresh() {
        settings.refresh();
        rules.refresh();
        endpoints.refresh();
        runs.page().refresh();
        sandbox.ifPresent(SandboxController::refresh);
    }

    @Override
    public void show(Place place) {
        if (place instanceof Place.OfEndpoint(String name)) {
            tabs.getSelectionModel().select(endpointsTab);
            endpoints.select(name);
        } else {
            tabs.getSelectionModel().select(sandboxTab);
        }
    }

    @FXML
    void onEditWarehouse() {
        settings.current().ifPresent(shown -> WarehouseFormController.open(session, shown.warehouse()));
    }

    @FXML
    void onAddAccount() {
        settings.current().ifPresent(shown -> AccountFormController.open(session, shown, null));
    }

    @FXML
    void onReconcile() {
        ReconcileFlow.start(session, List.of());
    }
}
