package com.shiponce.providers.http;

import com.shiponce.core.accounts.Account;

/** Where an account's requests get their credentials. */
interface Passes {
    /** Throws {@link ProviderFailure} where there are none to be had. */
    Pass of(Account account);
}
