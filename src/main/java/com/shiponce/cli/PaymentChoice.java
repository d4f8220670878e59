package com.shiponce.cli;

import picocli.CommandLine.Parameters;

/** The arguments that name one payment. */
final class PaymentChoice {
    @Parameters(index = "0", paramLabel = "ACCOUNT")
    String account = "";

    @Parameters(index = "1", paramLabel = "PAYMENT", description = "The provider's id, as 'finance review' shows it.")
    String id = "";
}
