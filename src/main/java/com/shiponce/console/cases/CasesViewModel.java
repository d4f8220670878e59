package com.shiponce.console.cases;

import com.shiponce.console.kit.Live;
import com.shiponce.console.kit.Pages;
import com.shiponce.console.kit.Session;
import com.shiponce.core.cases.CaseView;
import com.shiponce.core.cases.Cases;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** The open or the closed cases, and the one being read. That one stays in view when it closes, to show how. */
final class CasesViewModel {
    final Pages<CaseView> rows;
    final Live<CaseView> detail;
    final BooleanProperty closed = new SimpleBooleanProperty();
    /** The id of the case being read, or 0. */
    private long opened;

    private final Cases cases;

    CasesViewModel(Session session) {
        cases = session.services().cases();
        rows = new Pages<>(session.background(), CaseView::id);
        detail = session.live();
        closed.subscribe(showClosed -> {
            opened = 0;
            detail.clear();
            rows.show(after -> cases.list(showClosed, null, Pages.SIZE, after));
        });
        rows.selected().subscribe(selected -> selected.forEach(row -> open(row.id())));
    }

    void open(long id) {
        if (id != opened) {
            opened = id;
            detail.ask(() -> cases.get(id));
        }
    }

    /** The row that should be selected: the one being read, or at first the newest. */
    boolean belongsSelected(CaseView row, List<CaseView> page) {
        return opened == 0 ? row.equals(page.getFirst()) : row.id() == opened;
    }

    void refresh() {
        rows.page().refresh();
        detail.refresh();
    }
}
