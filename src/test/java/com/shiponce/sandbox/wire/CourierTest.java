package com.shiponce.sandbox.wire;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.shiponce.core.common.Refusal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CourierTest {
    @ParameterizedTest
    @ValueSource(strings = {"https://shop.example/webhooks/stripe", "http://127.0.0.1@shop.example/", "not a URL"})
    void anAddressOffThisMachineIsRefused(String url) {
        assertThatThrownBy(() -> Courier.onThisMachine(url)).isInstanceOf(Refusal.class);
    }
}
