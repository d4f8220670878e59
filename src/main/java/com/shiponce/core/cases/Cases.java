package com.shiponce.core.cases;

import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Page;
import org.jspecify.annotations.Nullable;
import retrofit2.http.Body;
import retrofit2.http.GET;
import retrofit2.http.POST;
import retrofit2.http.Path;
import retrofit2.http.Query;

/** The Needs attention screen. */
public interface Cases {
    /** Newest first: the open cases, or the closed ones if {@code closed} is true. */
    @GET("api/cases")
    Page<CaseView> list(
            @Query("closed") @Nullable Boolean closed,
            @Query("order") @Nullable String order,
            @Query("limit") @Nullable Integer limit,
            @Query("after") @Nullable String after);

    @GET("api/cases/{id}")
    CaseView get(@Path("id") long id);

    /** Tells colleagues that the caller is on it. */
    @POST("api/cases/{id}/take")
    CaseView take(@Path("id") long id);

    /** Adds to the case's evidence, under the caller's name. */
    @POST("api/cases/{id}/notes")
    CaseView note(@Path("id") long id, @Body Note note);

    /** Ends a case whose kind {@link CaseKind#closesByDecision}. Moves no money. */
    @POST("api/cases/{id}/close")
    CaseView close(@Path("id") long id, @Body Decision decision);

    record Note(String text) {
        public Note {
            text = Checks.requiredText(text, "text", 1000);
        }
    }

    record Decision(String reason) {
        public Decision {
            reason = Checks.reason(reason);
        }
    }
}
