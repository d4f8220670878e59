package com.shiponce.cli;

import static com.shiponce.cli.Report.row;
import static java.util.Objects.requireNonNull;

import com.shiponce.core.common.Page;
import com.shiponce.core.timeline.Step;
import com.shiponce.core.timeline.Timeline;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "timeline", description = "Show every step of an order or of one request, to the millisecond.")
final class TimelineCommand implements Runnable {
    @Parameters(paramLabel = "ORDER|REQUEST", description = "An order's id, or a requestId.")
    String id = "";

    private final Session session;

    TimelineCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        Timeline timeline = session.services().timeline();
        List<Step> steps = id.matches("req_\\p{XDigit}{24}")
                ? all(after -> timeline.ofRequest(id, null, after))
                : all(after -> timeline.ofOrder(id, null, after));
        session.print(Page.whole(steps), TimelineCommand::report);
    }

    private static List<Step> all(Function<@Nullable String, Page<Step>> pageAfter) {
        return Stream.iterate(
                        Optional.of(pageAfter.apply(null)),
                        Optional::isPresent,
                        page -> page.map(Page::next).map(pageAfter))
                .flatMap(page -> page.orElseThrow().items().stream())
                .toList();
    }

    private static Report report(Page<Step> steps) {
        Map<String, Instant> starts =
                steps.items().stream().collect(Collectors.toMap(Step::requestId, Step::at, (first, _) -> first));
        return Report.ofPage(
                steps,
                "No steps.",
                "AT, REQUEST, +MS, WHAT, BY, STEP, DETAIL",
                step -> row(
                        step.at(),
                        step.requestId(),
                        requireNonNull(starts.get(step.requestId())).until(step.at(), ChronoUnit.MILLIS),
                        step.request(),
                        step.actor(),
                        step.step(),
                        step.detail()));
    }
}
