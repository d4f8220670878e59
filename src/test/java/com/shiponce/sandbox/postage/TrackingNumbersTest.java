package com.shiponce.sandbox.postage;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TrackingNumbersTest {
    @Test
    void theCheckDigitIsThatOfNumbersWhichUspsIssued() {
        assertThat(TrackingNumbers.checkDigit("940010020830310950565")).isEqualTo(7);
        assertThat(TrackingNumbers.checkDigit("940010020830310950078")).isEqualTo(2);
    }
}
