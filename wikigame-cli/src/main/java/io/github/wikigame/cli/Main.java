package io.github.wikigame.cli;

import io.github.wikigame.WikiGameException;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.console.Output;
import io.github.wikigame.cli.console.Terminal;
import io.github.wikigame.cli.games.BatchCommand;
import io.github.wikigame.cli.games.CheckCommand;
import io.github.wikigame.cli.games.HintCommand;
import io.github.wikigame.cli.games.PlayCommand;
import io.github.wikigame.cli.games.PuzzleCommand;
import io.github.wikigame.cli.games.PuzzleSetCommand;
import io.github.wikigame.cli.games.ServeCommand;
import io.github.wikigame.cli.snapshots.DistancesCommand;
import io.github.wikigame.cli.snapshots.ExportCommand;
import io.github.wikigame.cli.snapshots.ImportCommand;
import io.github.wikigame.cli.snapshots.ReportCommand;
import io.github.wikigame.cli.snapshots.SearchCommand;
import io.github.wikigame.cli.snapshots.UpdateCommand;
import io.github.wikigame.cli.snapshots.VerifyCommand;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.function.Supplier;
import java.util.logging.LogManager;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code wikigame} command. */
@Command(
        name = "wikigame",
        description = "Finds the fewest clicks between two articles of a wiki.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = CommandLine.ScopeType.INHERIT)
public final class Main implements Supplier<Terminal> {
    private static final List<Class<?>> SUBCOMMANDS = List.of(
            PlayCommand.class,
            BatchCommand.class,
            CheckCommand.class,
            HintCommand.class,
            PuzzleCommand.class,
            PuzzleSetCommand.class,
            DistancesCommand.class,
            ReportCommand.class,
            SearchCommand.class,
            ServeCommand.class,
            ImportCommand.class,
            UpdateCommand.class,
            ExportCommand.class,
            VerifyCommand.class);

    private final Terminal terminal;

    private Main(Terminal terminal) {
        this.terminal = terminal;
    }

    /**
     * Runs the command and exits. Output is UTF-8 whatever the locale.
     *
     * @param args the subcommand and its arguments
     */
    public static void main(String[] args) {
        main(List.of(), args);
    }

    /**
     * Does the same with further subcommands.
     *
     * @param more picocli commands
     * @param args the subcommand and its arguments
     */
    public static void main(List<Object> more, String[] args) {
        // PostgreSQL's driver logs a URL that it cannot parse, password and all.
        LogManager.getLogManager().reset();
        System.exit(run(
                new Terminal(System.in, writerOn(FileDescriptor.out), writerOn(FileDescriptor.err), System.getenv()),
                more,
                args));
    }

    /**
     * Runs the command on other streams, and does not exit.
     *
     * @param terminal the streams and the environment
     * @param more further subcommands
     * @param args the subcommand and its arguments
     * @return the exit code
     */
    public static int run(Terminal terminal, List<Object> more, String... args) {
        try {
            if (Stream.of(args).anyMatch(Main::isMangled)) {
                terminal.say(
                        "An argument reached Java damaged, because the locale is not UTF-8. Run with LC_ALL=C.UTF-8, or"
                                + " give the title percent-encoded.");
                return Exit.BAD_INPUT;
            }
            CommandLine line = new CommandLine(new Main(terminal));
            subcommandsFor(args, more).forEach(line::addSubcommand);
            int exit = line.setExpandAtFiles(false)
                    .registerConverter(URI.class, Main::address)
                    .setOut(terminal.out())
                    .setErr(terminal.err())
                    .setParameterExceptionHandler((e, given) -> {
                        terminal.say(String.valueOf(e.getMessage()).replaceAll("jdbc:\\S+", "jdbc:***") + " (see "
                                + e.getCommandLine().getCommandSpec().qualifiedName() + " --help)");
                        return Exit.BAD_INPUT;
                    })
                    .setExecutionExceptionHandler((e, command, parsed) -> report(e, terminal))
                    .execute(args);
            if (exit < Exit.BAD_INPUT && terminal.hasLostOutput()) {
                terminal.say(Terminal.LOST_OUTPUT);
                return Exit.FAILED;
            }
            return exit;
        } catch (OutOfMemoryError e) {
            terminal.say(Terminal.OUT_OF_MEMORY);
            return Exit.FAILED;
        } finally {
            terminal.out().flush();
        }
    }

    /** Gives the subcommands their terminal. */
    @Override
    public Terminal get() {
        return terminal;
    }

    /** Setting up every subcommand takes a third of a short run, so one that the arguments name is set up alone. */
    private static List<Object> subcommandsFor(String[] args, List<Object> more) {
        for (Class<?> subcommand : SUBCOMMANDS) {
            if (args.length > 0
                    && subcommand.getAnnotation(Command.class).name().equals(args[0])) {
                return List.of(subcommand);
            }
        }
        return Stream.concat(SUBCOMMANDS.stream(), more.stream()).toList();
    }

    private static int report(Exception failure, Terminal terminal) {
        if (failure instanceof WikiGameException || Exit.isBadInput(failure)) {
            terminal.say(String.valueOf(failure.getMessage()));
        } else {
            failure.printStackTrace(terminal.err());
            terminal.err().flush();
        }
        return Exit.of(failure);
    }

    /** The message leaves the address out, since it may hold a password. */
    private static URI address(String typed) {
        try {
            return new URI(typed);
        } catch (URISyntaxException e) {
            throw new CommandLine.TypeConversionException(
                    "give a whole address without spaces, starting with http:// or https://");
        }
    }

    private static boolean isMangled(String arg) {
        return arg.contains("\uFFFD")
                || (arg.matches(".*\\?\\?.*") && !"UTF-8".equals(System.getProperty("sun.jnu.encoding")));
    }

    private static PrintWriter writerOn(FileDescriptor stream) {
        return new Output(new FileOutputStream(stream));
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"wikigame " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
