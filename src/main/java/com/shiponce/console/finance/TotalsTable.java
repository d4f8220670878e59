package com.shiponce.console.finance;

import com.shiponce.console.controls.Nodes;
import com.shiponce.console.kit.Formats;
import com.shiponce.console.kit.Tone;
import com.shiponce.console.kit.Words;
import com.shiponce.core.common.Money;
import com.shiponce.core.finance.Finance;
import com.shiponce.core.postage.Postage;
import java.util.List;
import java.util.function.Function;
import javafx.geometry.HPos;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** A few sums side by side, with a row for each currency, since amounts in two of them do not add up. */
public final class TotalsTable extends GridPane {
    /** A sum that is coloured while it is not zero. */
    private record Sum<T>(String key, Tone tone, Function<T, Money> amount) {}

    public TotalsTable() {
        getStyleClass().add("totals");
    }

    void showCustomers(List<Finance.Totals> totals) {
        show(
                "finance.customers",
                totals,
                List.of(
                        new Sum<>("finance.atRisk", Tone.WARNING, Finance.Totals::atRisk),
                        new Sum<>("finance.recovered", Tone.SUCCESS, Finance.Totals::recovered),
                        new Sum<>("finance.kept", Tone.ACCENT, Finance.Totals::kept)));
    }

    void showCarriers(List<Postage.Totals> totals) {
        show(
                "finance.carriers",
                totals,
                List.of(
                        new Sum<>("finance.atRisk", Tone.WARNING, Postage.Totals::atRisk),
                        new Sum<>("finance.requested", Tone.ACCENT, Postage.Totals::requested),
                        new Sum<>("finance.recovered", Tone.SUCCESS, Postage.Totals::recovered),
                        new Sum<>("finance.rejected", Tone.DANGER, Postage.Totals::rejected)));
    }

    private <T> void show(String titleKey, List<T> totals, List<Sum<T>> sums) {
        getChildren().clear();
        getColumnConstraints().setAll(new ColumnConstraints());
        add(Nodes.line(Words.of(titleKey), "strong"), 0, 0);
        for (Sum<T> sum : sums) {
            ColumnConstraints column = new ColumnConstraints();
            column.setHgrow(Priority.ALWAYS);
            column.setHalignment(HPos.RIGHT);
            getColumnConstraints().add(column);
            addRow(0, Nodes.whole(Words.of(sum.key()), "muted", "small"));
        }
        if (totals.isEmpty()) {
            add(Nodes.line(Words.of("finance.noTotals"), "muted"), 0, 1, REMAINING, 1);
        }
        for (T currency : totals) {
            int row = getRowCount();
            addRow(row, Nodes.whole(sums.getFirst().amount().apply(currency).currency(), "muted"));
            for (Sum<T> sum : sums) {
                Money amount = sum.amount().apply(currency);
                Tone tone = amount.minor() == 0 ? Tone.NEUTRAL : sum.tone();
                addRow(row, Nodes.whole(Formats.money(amount), "sum", "status", tone.code()));
            }
        }
    }
}
