package com.shiponce.core.accounts;

import static java.util.Objects.requireNonNull;

import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Refusal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A call that cannot charge went wrong. The message is shown to people, and holds no secret. */
public final class ProviderFailure extends RuntimeException {
    /** What a caller should make of it. */
    public enum Kind {
        /** A timeout, a broken connection, a 5xx or an unreadable reply: worth another try. */
        TRANSIENT,
        /** A 429: the whole account must slow down. */
        THROTTLED,
        /** The provider understood and said no. Asking again gives the same answer. */
        REJECTED,
        /** Bad credentials or an empty balance: no call on this account can succeed until a person acts. */
        ACCOUNT_BLOCKED
    }

    private final Kind kind;
    private final Duration retryAfter;

    public ProviderFailure(Kind kind, String message) {
        this(kind, message, Duration.ZERO, null);
    }

    public ProviderFailure(Kind kind, String message, Duration retryAfter, @Nullable Throwable cause) {
        super(Checks.oneLine(message, 500), cause);
        this.kind = kind;
        this.retryAfter = retryAfter;
    }

    public Kind kind() {
        return kind;
    }

    /** The wait that the provider asked for; zero where it named none. */
    public Duration retryAfter() {
        return retryAfter;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }

    /** Whether the same call may succeed later with nobody's help. */
    public boolean isPassing() {
        return kind == Kind.TRANSIENT || kind == Kind.THROTTLED;
    }

    /** For a caller who was waiting for the answer. */
    public Refusal asRefusal() {
        return new Refusal(isPassing() ? Refusal.Kind.UNAVAILABLE : Refusal.Kind.CONFLICT, getMessage(), this);
    }
}
