package com.shiponce.console.controls;

import com.shiponce.console.kit.AddressDraft;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The fields of a postal address, for an order or the warehouse. */
public final class AddressForm extends VBox {
    public AddressForm() {
        getStyleClass().add("form");
    }

    public void edit(AddressDraft address) {
        getChildren()
                .setAll(
                        row(
                                Field.of("address.name", address.name, 200),
                                Field.of("address.company", address.company, 200)),
                        row(
                                Field.of("address.street1", address.street1, 200),
                                Field.of("address.street2", address.street2, 200)),
                        row(
                                Field.of("address.city", address.city, 200),
                                Field.of("address.state", address.state, 60),
                                Field.of("address.postalCode", address.postalCode, 100)),
                        row(
                                Field.of("address.country", address.country, 200),
                                Field.of("address.phone", address.phone, 200)));
    }

    private static HBox row(Node... fields) {
        return Nodes.styled(new HBox(fields), "form-row");
    }
}
