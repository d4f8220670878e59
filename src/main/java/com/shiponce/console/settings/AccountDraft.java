package com.shiponce.console.settings;

import static java.util.Objects.requireNonNullElse;

import com.shiponce.console.kit.Typed;
import com.shiponce.console.kit.Words;
import com.shiponce.core.accounts.AccountSettings;
import com.shiponce.core.accounts.AccountView;
import com.shiponce.core.accounts.Accounts;
import com.shiponce.core.accounts.Mode;
import com.shiponce.core.accounts.ProviderInfo;
import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Refusal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** An account while it is being typed. Its provider says which fields it has. */
final class AccountDraft {
    /** The fields of {@link AccountSettings} that a provider can ask for, in the form's order. */
    enum Entry {
        API_KEY("apiKey", "account.apiKey"),
        CLIENT_ID("clientId", "account.clientId"),
        ACCOUNT_NUMBER("accountNumber", "account.accountNumber"),
        CLIENT_SECRET("clientSecret", "account.clientSecret"),
        WEBHOOK_SECRET("webhookSecret", "account.webhookSecret"),
        BASE_URL("baseUrl", "account.baseUrl"),
        CALLS_PER_SECOND("callsPerSecond", "account.callsPerSecond"),
        TIMEOUT_MILLIS("timeoutMillis", "account.timeoutMillis"),
        ORDER_PREFIX("orderPrefix", "account.orderPrefix"),
        ORDER_ID_KEY("orderIdKey", "account.orderIdKey"),
        KEEP_OLD_SECRET_HOURS("keepOldSecretHours", "account.keepOldSecretHours"),
        MERCHANT_ACCOUNT("merchantAccount", "account.merchantAccount"),
        CAPTURE("capture", "account.capture"),
        CAPTURED_AT_ONCE("capturedAtOnce", "account.capturedAtOnce");

        final String field;
        final String labelKey;

        Entry(String field, String labelKey) {
            this.field = field;
            this.labelKey = labelKey;
        }

        boolean isSecret() {
            return AccountSettings.isSecret(field);
        }
    }

    /** The entries that travel in {@link AccountSettings#options}. */
    private static final List<Entry> OPTIONS = List.of(
            Entry.CLIENT_ID,
            Entry.CLIENT_SECRET,
            Entry.ACCOUNT_NUMBER,
            Entry.MERCHANT_ACCOUNT,
            Entry.CAPTURE,
            Entry.CAPTURED_AT_ONCE);

    final Accounts.Settings settings;
    final @Nullable AccountView saved;
    final StringProperty name = new SimpleStringProperty("");
    final ObjectProperty<ProviderInfo> provider = new SimpleObjectProperty<>();
    final ObjectProperty<Mode> mode;
    private final Map<Entry, StringProperty> typed = new EnumMap<>(Entry.class);

    AccountDraft(Accounts.Settings settings, @Nullable AccountView saved) {
        this.settings = settings;
        this.saved = saved;
        mode = new SimpleObjectProperty<>(requireNonNullElse(settings.mode(), Mode.TEST));
        provider.subscribe((before, chosen) -> {
            if (before == null || name.get().equals(before.name())) {
                name.set(saved == null ? chosen.name() : saved.name());
            }
        });
        provider.set(settings.providers().stream()
                .filter(this::isLikeliest)
                .findFirst()
                .orElse(settings.providers().getFirst()));
        if (saved != null) {
            text(Entry.BASE_URL).set(saved.baseUrl());
            text(Entry.CALLS_PER_SECOND).set(String.valueOf(saved.callsPerSecond()));
            text(Entry.TIMEOUT_MILLIS).set(String.valueOf(saved.timeoutMillis()));
            text(Entry.ORDER_PREFIX).set(saved.orderPrefix());
            text(Entry.ORDER_ID_KEY).set(saved.orderIdKey());
            OPTIONS.forEach(option -> text(option).set(saved.options().getOrDefault(option.field, "")));
        }
    }

    /** A new account is a carrier's until there is one, since labels need it first. */
    private boolean isLikeliest(ProviderInfo info) {
        boolean hasCarrier =
                settings.accounts().stream().anyMatch(account -> account.kind() == ProviderInfo.Kind.CARRIER);
        return saved != null
                ? info.name().equals(saved.provider())
                : hasCarrier != (info.kind() == ProviderInfo.Kind.CARRIER);
    }

    StringProperty text(Entry entry) {
        return typed.computeIfAbsent(entry, _ -> new SimpleStringProperty(""));
    }

    /** The required ones first. */
    List<Entry> entries() {
        return Arrays.stream(Entry.values())
                .filter(entry -> isRequired(entry) || provider.get().optional().contains(entry.field))
                .filter(entry -> saved != null || entry != Entry.KEEP_OLD_SECRET_HOURS)
                .sorted(Comparator.comparing(entry -> !isRequired(entry)))
                .toList();
    }

    boolean isRequired(Entry entry) {
        return provider.get().required().contains(entry.field);
    }

    String hint(Entry entry) {
        if (saved != null
                && entry.isSecret()
                && (entry == Entry.WEBHOOK_SECRET ? saved.hasWebhookSecret() : saved.hasApiKey())) {
            return Words.of("account.secretStored");
        }
        if (entry == Entry.BASE_URL) {
            // Some providers have a host for each mode, and the core picks the right one.
            return Words.of("account.ownHost", provider.get().title());
        }
        return isRequired(entry) ? "" : Words.of("account.optional");
    }

    /** Saving under a name that is in use would change that account, which "Add" must never do. */
    String readName() {
        String chosen = Checks.requiredText(name.get(), Words.of("account.name"), 100);
        if (saved == null
                && settings.accounts().stream()
                        .anyMatch(account -> account.name().equals(chosen))) {
            throw Refusal.invalid(Words.of("account.nameTaken", chosen));
        }
        return chosen;
    }

    AccountSettings read() {
        Map<String, String> options = new HashMap<>(saved == null ? Map.of() : saved.options());
        OPTIONS.forEach(option -> options.put(option.field, value(option)));
        return new AccountSettings(
                provider.get().name(),
                mode.get(),
                value(Entry.API_KEY),
                value(Entry.WEBHOOK_SECRET),
                value(Entry.BASE_URL),
                number(Entry.CALLS_PER_SECOND),
                number(Entry.TIMEOUT_MILLIS),
                value(Entry.ORDER_PREFIX),
                value(Entry.ORDER_ID_KEY),
                number(Entry.KEEP_OLD_SECRET_HOURS),
                options);
    }

    /** What was typed for another provider, before the choice changed, is not sent to this one. */
    private String value(Entry entry) {
        return saved != null || entries().contains(entry) ? text(entry).get() : "";
    }

    private @Nullable Integer number(Entry entry) {
        return Typed.optionalWhole(value(entry), Words.of(entry.labelKey));
    }
}
