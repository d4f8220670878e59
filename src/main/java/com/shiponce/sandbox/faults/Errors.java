package com.shiponce.sandbox.faults;

import com.shiponce.sandbox.wire.Answer;

/** How one provider words the errors that faults cause. */
public interface Errors {
    Answer.Send wrongKey();

    Answer.Send revokedKey();

    Answer.Send emptyBalance();

    Answer.Send throttled();

    Answer.Send serverError(int status);

    Answer.Send refused(Operation operation);
}
