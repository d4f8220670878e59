package com.shiponce.console.kit;

import static java.util.Objects.requireNonNullElse;

import com.shiponce.core.common.Address;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** An address while it is being typed. */
public final class AddressDraft {
    private static final Address BLANK = new Address(null, null, null, null, null, null, null, null, null);

    public final StringProperty name;
    public final StringProperty company;
    public final StringProperty street1;
    public final StringProperty street2;
    public final StringProperty city;
    public final StringProperty state;
    public final StringProperty postalCode;
    public final StringProperty country;
    public final StringProperty phone;

    public AddressDraft(@Nullable Address saved) {
        Address address = requireNonNullElse(saved, BLANK);
        name = Typed.field(address.name());
        company = Typed.field(address.company());
        street1 = Typed.field(address.street1());
        street2 = Typed.field(address.street2());
        city = Typed.field(address.city());
        state = Typed.field(address.state());
        postalCode = Typed.field(address.postalCode());
        country = Typed.field(address.country());
        phone = Typed.field(address.phone());
    }

    public void replaceBy(Address address) {
        AddressDraft other = new AddressDraft(address);
        IntStream.range(0, fields().size())
                .forEach(field ->
                        fields().get(field).set(other.fields().get(field).get()));
    }

    private List<StringProperty> fields() {
        return List.of(name, company, street1, street2, city, state, postalCode, country, phone);
    }

    public Address read() {
        return new Address(
                name.get(),
                company.get(),
                street1.get(),
                street2.get(),
                city.get(),
                state.get(),
                postalCode.get(),
                country.get(),
                phone.get());
    }

    public @Nullable Address readUnlessBlank() {
        return read().equals(BLANK) ? null : read();
    }
}
