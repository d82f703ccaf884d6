package io.github.wikigame.cli;

import io.github.wikigame.cli.console.Terminal;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One run of the command. */
record Ran(int exit, String out, String err) {
    static Ran command(Object... args) {
        return withInput(new byte[0], args);
    }

    static Ran withInput(byte[] input, Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal =
                new Terminal(new ByteArrayInputStream(input), new PrintWriter(out), new PrintWriter(err), Map.of());
        int exit = Main.run(
                terminal, List.of(), Stream.of(args).map(String::valueOf).toArray(String[]::new));
        return new Ran(exit, out.toString().replace(System.lineSeparator(), "\n"), err.toString());
    }
}
