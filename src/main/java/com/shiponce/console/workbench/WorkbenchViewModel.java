package com.shiponce.console.workbench;

import com.shiponce.console.kit.Live;
import com.shiponce.console.kit.Pages;
import com.shiponce.console.kit.Session;
import com.shiponce.core.cases.CaseView;
import com.shiponce.core.workbench.UnknownPurchase;
import com.shiponce.core.workbench.Workbench;
import java.util.List;
import java.util.stream.Stream;

/** The unknown purchases, and the one on the bench. When that one is settled, the next takes its place. */
final class WorkbenchViewModel {
    final Pages<CaseView> rows;
    final Live<UnknownPurchase> detail;

    private final Workbench workbench;
    private List<Long> listed = List.of();

    /** The case on the bench, or 0. */
    private long opened;

    WorkbenchViewModel(Session session) {
        workbench = session.services().workbench();
        rows = new Pages<>(session.background(), CaseView::id);
        detail = session.live();
        rows.show(after -> workbench.list(Pages.SIZE, after));
        rows.selected().subscribe(selected -> selected.forEach(row -> open(row.id())));
    }

    void open(long id) {
        if (id != opened) {
            opened = id;
            detail.ask(() -> workbench.get(id));
        }
    }

    boolean isOpen(CaseView row) {
        return row.id() == opened;
    }

    /** Moves on if the open purchase has left the list: to the one that was below it, or else the one above. */
    void follow(List<CaseView> page) {
        List<Long> before = listed;
        listed = page.stream().map(CaseView::id).toList();
        int position = before.indexOf(opened);
        if (listed.isEmpty()) {
            opened = 0;
            detail.clear();
            rows.back();
        } else if (opened == 0) {
            open(listed.getFirst());
        } else if (position >= 0 && !listed.contains(opened)) {
            open(Stream.concat(before.stream().skip(position), before.subList(0, position).reversed().stream())
                    .filter(listed::contains)
                    .findFirst()
                    .orElse(listed.getFirst()));
        }
    }

    void refresh() {
        rows.page().refresh();
        detail.refresh();
    }
}
