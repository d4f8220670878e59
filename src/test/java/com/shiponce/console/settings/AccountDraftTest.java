package com.shiponce.console.settings;

import static org.assertj.core.api.Assertions.assertThat;

import com.shiponce.testing.TestShop;
import org.junit.jupiter.api.Test;

class AccountDraftTest {
    @Test
    void theFormHasAFieldForAllThatAnyProviderTakes() {
        try (TestShop shop = TestShop.empty()) {
            assertThat(shop.services.accounts().settings().providers())
                    .isNotEmpty()
                    .allSatisfy(provider -> assertThat(AccountDraft.Entry.values())
                            .extracting(entry -> entry.field)
                            .containsAll(provider.required())
                            .containsAll(provider.optional()));
        }
    }
}
