package com.shiponce.console.endpoints;

import com.shiponce.console.controls.Field;
import com.shiponce.console.kit.Prompt;
import com.shiponce.console.kit.Session;
import com.shiponce.console.kit.Typed;
import com.shiponce.console.kit.Words;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.endpoints.EndpointSettings;
import com.shiponce.core.endpoints.EndpointView;
import com.shiponce.core.endpoints.Endpoints;
import com.shiponce.core.outbox.Event;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.property.StringProperty;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.FlowPane;
import org.jspecify.annotations.Nullable;

/** Binds the form that adds or edits an endpoint. */
public final class EndpointFormController {
    private final @Nullable EndpointView saved;
    private final StringProperty typedName;
    private final StringProperty typedUrl;
    private final StringProperty typedSecret = Typed.field(null);
    private final Map<Event.Type, CheckBox> boxes = new EnumMap<>(Event.Type.class);

    @FXML
    private Field endpointName;

    @FXML
    private Field endpointUrl;

    @FXML
    private Field endpointSecret;

    @FXML
    private CheckBox everyType;

    @FXML
    private FlowPane types;

    private EndpointFormController(@Nullable EndpointView saved) {
        this.saved = saved;
        typedName = Typed.field(saved == null ? null : saved.name());
        typedUrl = Typed.field(saved == null ? null : saved.url());
    }

    static void open(Session session, @Nullable EndpointView saved, Consumer<String> savedAs) {
        EndpointFormController form = new EndpointFormController(saved);
        Endpoints endpoints = session.services().endpoints();
        Prompt prompt =
                new Prompt(saved == null ? Words.of("endpoints.add") : Words.of("endpoints.editTitle", saved.name()));
        prompt.message.set(Words.of(saved == null ? "endpoints.addMessage" : "endpoints.editMessage"));
        prompt.onConfirm(Words.of("endpoints.save"), () -> {
            String name = form.typedName.get().strip();
            EndpointSettings settings = form.read();
            session.submit(
                    prompt,
                    () -> {
                        if (saved == null
                                && endpoints.list().items().stream()
                                        .map(EndpointView::name)
                                        .anyMatch(name::equals)) {
                            throw Refusal.conflict(Words.of("endpoints.nameTaken", name));
                        }
                        return endpoints.save(name, settings);
                    },
                    answer -> {
                        savedAs.accept(name);
                        session.succeeded("endpoints.saved", name);
                        EndpointActions.showSecret(session, answer);
                    });
        });
        session.frame().ask(prompt, "endpoint-form", form);
    }

    @FXML
    void initialize() {
        endpointName.edit(typedName);
        endpointName.setDisable(saved != null);
        endpointUrl.edit(typedUrl);
        endpointSecret.edit(typedSecret);
        endpointSecret.setHint(Words.of(saved == null ? "endpoints.secretHint" : "account.secretStored"));
        List<Event.Type> chosen = saved == null ? List.of() : saved.eventTypes();
        everyType.setSelected(chosen.isEmpty());
        types.disableProperty().bind(everyType.selectedProperty());
        for (Event.Type type : EnumSet.complementOf(EnumSet.of(Event.Type.ENDPOINT_TEST))) {
            CheckBox box = new CheckBox(type.wireName());
            box.setMnemonicParsing(false);
            box.setSelected(chosen.isEmpty() || chosen.contains(type));
            boxes.put(type, box);
        }
        types.getChildren().setAll(boxes.values());
    }

    private EndpointSettings read() {
        List<Event.Type> ticked = boxes.entrySet().stream()
                .filter(box -> box.getValue().isSelected())
                .map(Map.Entry::getKey)
                .toList();
        // To the core an empty list means every type, which is the opposite of what no tick says.
        if (ticked.isEmpty() && !everyType.isSelected()) {
            throw Refusal.invalid(Words.of("endpoints.noType"));
        }
        return new EndpointSettings(typedUrl.get(), everyType.isSelected() ? List.of() : ticked, typedSecret.get());
    }
}
