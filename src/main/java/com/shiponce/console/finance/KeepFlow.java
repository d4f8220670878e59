package com.shiponce.console.finance;

import com.shiponce.console.kit.Formats;
import com.shiponce.console.kit.Prompt;
import com.shiponce.console.kit.Session;
import com.shiponce.console.kit.Words;
import com.shiponce.core.cases.CaseKind;
import com.shiponce.core.cases.CaseView;

/** Leaves the money as it is, and closes its case with the reason. */
final class KeepFlow {
    private KeepFlow() {}

    /** Whether we hold the amount. A shortfall or a stray reversal is accepted instead. */
    static boolean isKeeping(CaseView about) {
        return about.kind() != CaseKind.SHORT_PAYMENT
                && about.kind() != CaseKind.UNMATCHED_REVERSAL
                && about.amount() != null
                && about.amount().minor() > 0;
    }

    static void start(Session session, CaseView about) {
        boolean keeping = isKeeping(about);
        String amount = Formats.money(about.amount());
        Prompt prompt = new Prompt(Words.of(keeping ? "keep.title" : "keep.acceptTitle"));
        prompt.message.set(Words.of(keeping ? "keep.message" : "keep.acceptMessage", amount));
        prompt.reasonLabel.set(Words.of("dialog.reason"));
        session.decide(
                prompt,
                Words.of(keeping ? "keep.confirm" : "keep.acceptConfirm", amount),
                decision -> session.services().cases().close(about.id(), decision),
                _ -> session.succeeded("cases.closed"));
    }
}
