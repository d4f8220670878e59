package com.shiponce.console.finance;

import com.shiponce.console.kit.Live;
import com.shiponce.console.kit.Pages;
import com.shiponce.console.kit.Session;
import com.shiponce.core.cases.CaseKind;
import com.shiponce.core.cases.CaseView;
import com.shiponce.core.common.Page;
import com.shiponce.core.finance.Finance;
import com.shiponce.core.finance.PaymentView;
import com.shiponce.core.postage.Postage;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The totals, the two queues, and the matter being read. That one stays in view when it is settled, to show how. */
final class FinanceViewModel {
    final Live<Page<Finance.Totals>> customers;
    final Live<Page<Postage.Totals>> carriers;
    final Pages<CaseView> cases;
    final Pages<PaymentView> unmatched;
    final Live<Matter> matter;
    final ObjectProperty<Optional<CaseKind>> kind = new SimpleObjectProperty<>(Optional.empty());
    final BooleanProperty closed = new SimpleBooleanProperty();
    final ObjectProperty<Optional<Focus>> focus = new SimpleObjectProperty<>(Optional.empty());

    private final Finance finance;

    FinanceViewModel(Session session) {
        finance = session.services().finance();
        customers = session.live();
        carriers = session.live();
        matter = session.live();
        cases = new Pages<>(session.background(), CaseView::id);
        unmatched = new Pages<>(session.background(), Focus.OnPayment::of);

        customers.ask(finance::totals);
        carriers.ask(session.services().postage()::totals);
        unmatched.show(after -> finance.unmatched(Pages.SIZE, after));
        kind.subscribe(_ -> listCases());
        closed.subscribe((_, _) -> listCases());
        focus.subscribe(chosen ->
                chosen.ifPresentOrElse(on -> matter.ask(() -> Matter.read(session.services(), on)), matter::clear));
        cases.selected().subscribe(rows -> rows.forEach(row -> open(new Focus.OnCase(row.id()))));
        unmatched.selected().subscribe(rows -> rows.forEach(row -> open(Focus.OnPayment.of(row))));
    }

    static List<CaseKind> kinds() {
        return Stream.concat(CaseKind.aboutPayments().stream(), CaseKind.aboutPostage().stream())
                .toList();
    }

    private void listCases() {
        CaseKind wanted = kind.get().orElse(null);
        boolean ended = closed.get();
        focus.set(Optional.empty());
        cases.show(after -> finance.cases(wanted, ended, Pages.SIZE, after));
    }

    void open(Focus on) {
        focus.set(Optional.of(on));
    }

    /** The case that should be selected: the one being read, or at first the newest. */
    boolean belongsSelected(CaseView row, List<CaseView> page) {
        return focus.get().map(new Focus.OnCase(row.id())::equals).orElseGet(() -> row.equals(page.getFirst()));
    }

    void refresh() {
        List.<Live<?>>of(customers, carriers, cases.page(), unmatched.page(), matter)
                .forEach(Live::refresh);
    }
}
