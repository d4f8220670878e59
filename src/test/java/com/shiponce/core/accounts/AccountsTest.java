package com.shiponce.core.accounts;

import static com.shiponce.testing.TestShop.CARRIER;
import static com.shiponce.testing.TestShop.STRIPE;
import static com.shiponce.testing.TestShop.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.shiponce.core.Services;
import com.shiponce.core.access.Role;
import com.shiponce.core.access.Tokens;
import com.shiponce.core.common.Json;
import com.shiponce.sandbox.easypost.EasyPostSide;
import com.shiponce.sandbox.stripe.StripeSide;
import com.shiponce.testing.TestShop;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class AccountsTest {
    @AutoClose
    private final TestShop shop = TestShop.open();

    private final Accounts accounts = shop.services.accounts();
    private final AccountSettings carrier = shop.sandbox.easyPost().account(50, 2000);

    @Test
    void secretsAreNeitherShownNorStoredInClear() {
        assertThat(Json.write(accounts.settings()) + carrier)
                .doesNotContain(EasyPostSide.API_KEY, StripeSide.WEBHOOK_SECRET);
        assertThat(shop.count("accounts where position('sandbox' in encode(settings, 'escape')) > 0"))
                .isZero();
    }

    @Test
    void aSecretThatIsLeftOutIsKeptButNeverSentToANewAddress() {
        AccountSettings withoutKey = with(carrier, "apiKey", null);

        accounts.save(CARRIER, withoutKey);

        assertThat(accounts.testConnection(CARRIER).ok()).isTrue();
        assertThatThrownBy(() -> accounts.save(CARRIER, with(withoutKey, "baseUrl", "http://127.0.0.1:9")))
                .hasMessageContaining("Enter the apiKey again");
    }

    @Test
    void testingAConnectionSaysWhatIsWrong() {
        accounts.save(CARRIER, with(carrier, "apiKey", "EZTK_wrong"));

        assertThat(accounts.testConnection(STRIPE).ok()).isTrue();
        assertThat(accounts.testConnection(CARRIER)).satisfies(test -> {
            assertThat(test.ok()).isFalse();
            assertThat(test.message()).contains("401");
        });
    }

    @Test
    void testAndLiveNeverMix() {
        assertThatThrownBy(() -> accounts.save("real", with(with(carrier, "mode", "live"), "apiKey", "EZAK_x")))
                .hasMessageContaining("test mode for good");
        assertThatThrownBy(() -> accounts.save("real", with(carrier, "apiKey", "EZAK_x")))
                .hasMessageContaining("a live key");
    }

    @Test
    void badSettingsAreRefusedWithTheField() {
        assertThatThrownBy(() -> with(carrier, "baseUrl", "http://carrier.example"))
                .hasMessageContaining("must be https");
        assertThatThrownBy(() -> with(carrier, "baseUrl", "http://127.0.0.1.example"))
                .hasMessageContaining("must be https");
        assertThatThrownBy(() -> with(carrier, "baseUrl", "https://user@carrier.example/v2"))
                .hasMessageContaining("a port only");
        assertThatThrownBy(() -> with(carrier, "apiKey", "two\nlines")).hasMessageContaining("apiKey contains");
        assertThatThrownBy(() -> accounts.save("new", with(carrier, "apiKey", null)))
                .hasMessageContaining("apiKey is required");
        assertThatThrownBy(() -> accounts.save("new", with(carrier, "provider", "pigeon")))
                .hasMessageContaining("one of: stripe");
        assertThatThrownBy(() -> accounts.save("a/b", carrier)).hasMessageContaining("name");
        assertThatThrownBy(() -> accounts.save(STRIPE, carrier)).hasMessageContaining("is a stripe account");
    }

    @Test
    void aTokenCarriesItsRoleUntilItIsRevoked() {
        String token = shop.services
                .tokens()
                .create(new Tokens.NewToken("wall screen", Role.VIEWER))
                .token();
        Services viewer = shop.core.servicesFor(shop.core.authenticate(token));

        assertThat(viewer.overview().summary().transactions()).isZero();
        assertThatThrownBy(() -> viewer.accounts().save("new", carrier)).hasMessageContaining("viewer may not");

        shop.services.tokens().revoke("wall screen");
        assertThatThrownBy(() -> shop.core.authenticate(token)).hasMessageContaining("revoked");
    }
}
