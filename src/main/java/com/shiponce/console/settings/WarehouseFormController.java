package com.shiponce.console.settings;

import com.shiponce.console.controls.AddressForm;
import com.shiponce.console.kit.AddressDraft;
import com.shiponce.console.kit.Prompt;
import com.shiponce.console.kit.Session;
import com.shiponce.console.kit.Typed;
import com.shiponce.console.kit.Words;
import com.shiponce.core.accounts.Warehouse;
import java.time.ZoneId;
import java.util.TreeSet;
import javafx.beans.property.StringProperty;
import javafx.fxml.FXML;
import org.controlsfx.control.SearchableComboBox;
import org.jspecify.annotations.Nullable;

/** Binds the form for the address that parcels leave from. */
public final class WarehouseFormController {
    private final AddressDraft draft;
    private final StringProperty zone;

    @FXML
    private AddressForm address;

    @FXML
    private SearchableComboBox<String> timezone;

    private WarehouseFormController(@Nullable Warehouse saved) {
        draft = new AddressDraft(saved == null ? null : saved.address());
        zone = Typed.field(saved == null ? ZoneId.systemDefault().getId() : saved.timezone());
    }

    public static void open(Session session, @Nullable Warehouse saved) {
        WarehouseFormController form = new WarehouseFormController(saved);
        Prompt prompt = new Prompt(Words.of("warehouse.title"));
        prompt.message.set(Words.of("warehouse.hint"));
        prompt.onConfirm(Words.of("warehouse.save"), () -> {
            Warehouse typed = new Warehouse(form.zone.get(), form.draft.read());
            session.submit(
                    prompt,
                    () -> session.services().accounts().saveWarehouse(typed),
                    _ -> session.succeeded("warehouse.saved"));
        });
        session.frame().ask(prompt, "warehouse-form", form);
    }

    @FXML
    void initialize() {
        address.edit(draft);
        timezone.getItems().setAll(new TreeSet<>(ZoneId.getAvailableZoneIds()));
        timezone.valueProperty().bindBidirectional(zone);
    }
}
