package com.shiponce.console.settings;

import com.shiponce.console.controls.Field;
import com.shiponce.console.controls.Nodes;
import com.shiponce.console.controls.Paragraph;
import com.shiponce.console.kit.Prompt;
import com.shiponce.console.kit.Session;
import com.shiponce.console.kit.Status;
import com.shiponce.console.kit.Words;
import com.shiponce.core.accounts.AccountSettings;
import com.shiponce.core.accounts.AccountView;
import com.shiponce.core.accounts.Accounts;
import com.shiponce.core.accounts.Mode;
import com.shiponce.core.accounts.ProviderInfo;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import javafx.scene.control.PasswordField;
import javafx.scene.layout.GridPane;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Binds the form that adds or changes an account. */
public final class AccountFormController {
    private final AccountDraft draft;

    @FXML
    private ComboBox<ProviderInfo> provider;

    @FXML
    private ComboBox<Mode> mode;

    @FXML
    private Field accountName;

    @FXML
    private Paragraph modeNote;

    @FXML
    private GridPane fields;

    private AccountFormController(AccountDraft draft) {
        this.draft = draft;
    }

    /** Changes {@code account}, or adds one if it is null. */
    public static void open(Session session, Accounts.Settings settings, @Nullable AccountView account) {
        AccountDraft draft = new AccountDraft(settings, account);
        Prompt prompt =
                new Prompt(account == null ? Words.of("account.add") : Words.of("account.editTitle", account.name()));
        prompt.onConfirm(Words.of("account.save"), () -> {
            String name = draft.readName();
            AccountSettings typed = draft.read();
            session.submit(
                    prompt,
                    () -> session.services().accounts().save(name, typed),
                    _ -> session.succeeded("account.saved", name));
        });
        session.frame().ask(prompt, "account-form", new AccountFormController(draft));
    }

    @FXML
    void initialize() {
        offer(provider, draft.settings.providers(), draft.provider, ProviderInfo::title);
        offer(
                mode,
                List.of(Mode.values()),
                draft.mode,
                choice -> Status.of(choice).word());
        provider.setDisable(draft.saved != null);
        mode.setDisable(draft.settings.mode() != null);
        Nodes.showWhile(modeNote, mode.disableProperty().not());
        accountName.edit(draft.name);
        accountName.getInput().setDisable(draft.saved != null);
        draft.provider.subscribe(_ -> showFields());
    }

    private static <T> void offer(
            ComboBox<T> box, List<T> choices, ObjectProperty<T> chosen, Function<T, String> word) {
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T choice) {
                return choice == null ? "" : word.apply(choice);
            }

            @Override
            public T fromString(String text) {
                return chosen.get();
            }
        });
        box.getItems().setAll(choices);
        box.valueProperty().bindBidirectional(chosen);
    }

    /** Secrets and URLs are long and take a row each; the rest go two to a row. */
    private void showFields() {
        fields.getChildren().clear();
        int cell = 0;
        for (AccountDraft.Entry entry : draft.entries()) {
            Field field = new Field();
            if (entry.isSecret()) {
                field.setInput(new PasswordField());
            }
            field.setId(entry.field);
            field.setLabel(Words.of(entry.labelKey));
            field.setHint(draft.hint(entry));
            field.edit(draft.text(entry));
            int span = entry.isSecret() || entry == AccountDraft.Entry.BASE_URL ? 2 : 1;
            cell += cell % span;
            fields.add(field, cell % 2, cell / 2, span, 1);
            cell += span;
        }
    }
}
