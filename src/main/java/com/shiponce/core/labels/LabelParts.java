package com.shiponce.core.labels;

import com.shiponce.core.accounts.AccountDirectory;
import com.shiponce.core.calls.Gate;
import com.shiponce.core.calls.PayingCalls;
import com.shiponce.core.db.Database;

/**
 * What the label commands of all callers share.
 *
 * @param installation this database's own id, which keeps its wire references apart from any other's
 */
public record LabelParts(
        Database database, AccountDirectory accounts, Gate gate, PayingCalls calls, String installation) {}
