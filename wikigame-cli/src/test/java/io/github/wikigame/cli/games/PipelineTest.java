package io.github.wikigame.cli.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.console.Terminal;
import io.github.wikigame.cli.table.Row;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PipelineTest {
    private final AtomicInteger waiting = new AtomicInteger();
    private final AtomicInteger mostWaiting = new AtomicInteger();

    @Test
    void aRowThatCannotBePrintedEndsTheRun() {
        assertThatThrownBy(() -> run(10, row -> {}, row -> "answer", line -> {
                    throw new OutOfMemoryError();
                }))
                .isInstanceOf(OutOfMemoryError.class);
    }

    @Test
    void aRowThatRunsOutOfMemoryIsPrintedAsFailed() throws InterruptedException {
        Function<Row, String> answer = row -> {
            throw new OutOfMemoryError();
        };

        assertThat(run(10, row -> {}, answer, line -> waiting.incrementAndGet()))
                .isEqualTo(Exit.FAILED);
        assertThat(waiting).hasValue(2000);
    }

    @Test
    void fewLongRowsAreReadAhead() throws InterruptedException {
        run(60_000, row -> countWaiting(), row -> "answer", line -> waiting.decrementAndGet());

        assertThat(mostWaiting).hasValueBetween(1, 3);
    }

    @Test
    void fewLongAnswersWaitToBePrinted() throws InterruptedException {
        String answer = "x".repeat(10_000);
        Function<Row, String> counted = row -> {
            countWaiting();
            return answer;
        };

        run(10, row -> {}, counted, line -> waiting.decrementAndGet());

        assertThat(mostWaiting).hasValueBetween(1, Runtime.getRuntime().availableProcessors());
    }

    private void countWaiting() {
        mostWaiting.accumulateAndGet(waiting.incrementAndGet(), Math::max);
    }

    private static int run(int chars, Consumer<Row> read, Function<Row, String> answer, Consumer<String> printed)
            throws InterruptedException {
        PrintWriter out = new PrintWriter(Writer.nullWriter()) {
            @Override
            public void println(String line) {
                printed.accept(line);
            }
        };
        return new Pipeline(
                        new Terminal(
                                InputStream.nullInputStream(), out, new PrintWriter(Writer.nullWriter()), Map.of()),
                        row -> new Pipeline.Answer(answer.apply(row), "", Exit.DONE),
                        (row, message) -> new Pipeline.Answer("failed", message, Exit.FAILED))
                .run(
                        wanted -> IntStream.rangeClosed(1, 2000)
                                .mapToObj(n -> new Row("line " + n, n, chars, false, Map.of(), false, null))
                                .peek(read)
                                .takeWhile(wanted)
                                .count(),
                        "empty");
    }
}
