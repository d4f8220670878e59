package com.shiponce.console.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LiveTest {
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private final Live<String> live = new Live<>(new Background(waiting::add, Runnable::run));
    private final List<String> shown = new ArrayList<>();

    @Test
    void manyRefreshesDuringARequestCostOneMore() {
        live.ask(() -> "answer");
        IntStream.range(0, 10).forEach(_ -> live.refresh());
        assertThat(waiting).hasSize(1);
        waiting.remove().run();
        waiting.remove().run();
        assertThat(waiting).isEmpty();
    }

    @Test
    void theAnswerToAReplacedQuestionIsNeverShown() {
        live.onAnswer(shown::add);
        live.ask(() -> "first order");
        live.ask(() -> "second order");
        waiting.remove().run();
        assertThat(live.current()).isEmpty();
        waiting.remove().run();
        assertThat(shown).containsExactly("second order");
    }
}
