package com.shiponce.core.cases;

import com.shiponce.core.common.Money;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that needs a person.
 *
 * @param summary what happened, and whether money moved
 * @param amount the money at stake
 * @param closedBy who decided, or null where evidence closed it
 * @param resolution how it ended
 */
public record CaseView(
        long id,
        CaseKind kind,
        String title,
        @Nullable String order,
        @Nullable Money amount,
        String summary,
        String nextStep,
        List<Evidence> evidence,
        Subject subject,
        Instant openedAt,
        @Nullable Instant deadline,
        @Nullable String takenBy,
        @Nullable Instant closedAt,
        @Nullable String closedBy,
        @Nullable String resolution) {}
