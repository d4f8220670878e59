package com.shiponce.core.calls;

import com.shiponce.core.accounts.ProviderFailure;

/** What came of sending a paying call. Whatever an adapter cannot prove is {@link Unknown}. */
public sealed interface Outcome<T> {
    record Done<T>(T result) implements Outcome<T> {}

    /** The provider answered no and charged nothing. */
    record Refused<T>(String reason) implements Outcome<T> {}

    /** No byte left this process, or the provider turned the request away unread (401, 429, an empty balance). */
    record NotSent<T>(ProviderFailure cause) implements Outcome<T> {}

    /** We may have been charged. Ask the provider before anything else. */
    record Unknown<T>(String detail) implements Outcome<T> {}
}
