package com.shiponce.core.accounts;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is encrypted on an account's row: its settings and, during a rotation, the webhook secret that it had before. */
record SealedSettings(
        AccountSettings settings,
        @Nullable String oldSecret,
        @Nullable Instant oldSecretUntil) {

    /** Unless asked otherwise, a replaced secret stops working at once: it may have been replaced for having leaked. */
    SealedSettings replacedBy(AccountSettings next, Instant now) {
        Integer hours = next.keepOldSecretHours();
        boolean rotated = !Objects.equals(settings.webhookSecret(), next.webhookSecret());
        if (hours == null) {
            return rotated ? new SealedSettings(next, null, null) : new SealedSettings(next, oldSecret, oldSecretUntil);
        }
        Instant until = now.plus(Duration.ofHours(hours));
        return rotated || oldSecretUntil == null
                ? new SealedSettings(next, rotated ? settings.webhookSecret() : null, until)
                : new SealedSettings(next, oldSecret, Collections.min(List.of(until, oldSecretUntil)));
    }

    List<String> webhookSecrets(Instant now) {
        boolean oldHolds = oldSecretUntil != null && now.isBefore(oldSecretUntil);
        return Stream.of(settings.webhookSecret(), oldHolds ? oldSecret : null)
                .filter(Objects::nonNull)
                .toList();
    }
}
