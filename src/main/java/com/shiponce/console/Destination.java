package com.shiponce.console;

import com.shiponce.console.cases.CasesController;
import com.shiponce.console.counts.CountsController;
import com.shiponce.console.finance.FinanceController;
import com.shiponce.console.kit.Screen;
import com.shiponce.console.kit.Session;
import com.shiponce.console.kit.Theme;
import com.shiponce.console.orders.OrdersController;
import com.shiponce.console.postage.PostageController;
import com.shiponce.console.settings.SettingsController;
import com.shiponce.console.timeline.TimelineController;
import com.shiponce.console.webhooks.WebhooksController;
import com.shiponce.console.workbench.WorkbenchController;
import java.util.List;
import java.util.function.Function;
import org.kordamp.ikonli.feather.Feather;

/**
 * An entry of the side bar. Its screen is made when it is first visited.
 *
 * @param view the name of its FXML file, by which a {@link Place} refers to it
 */
record Destination(String view, String titleKey, Feather icon, Function<Session, Screen> controller) {
    /** In the side bar's order, which also numbers their shortcuts. */
    static List<Destination> all(ConsoleHost host, Theme theme) {
        return List.of(
                new Destination("orders", "nav.orders", Feather.PACKAGE, OrdersController::new),
                new Destination("cases", "nav.cases", Feather.ALERT_TRIANGLE, CasesController::new),
                new Destination("workbench", "nav.workbench", Feather.TOOL, WorkbenchController::new),
                new Destination("postage", "nav.postage", Feather.TAG, PostageController::new),
                new Destination("finance", "nav.finance", Feather.CREDIT_CARD, FinanceController::new),
                new Destination("counts", "nav.counts", Feather.LAYERS, CountsController::new),
                new Destination("webhooks", "nav.webhooks", Feather.ZAP, WebhooksController::new),
                new Destination("timeline", "nav.timeline", Feather.ACTIVITY, TimelineController::new),
                new Destination(
                        "settings",
                        "nav.settings",
                        Feather.SETTINGS,
                        session -> new SettingsController(session, theme, host.serverUri(), host.sandbox())));
    }
}
