package io.github.wikigame.cli.options;

import io.github.wikigame.cli.console.Subcommand;
import io.github.wikigame.cli.console.Terminal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** The option that says which namespaces hold articles. */
public final class NamespacesOption {
    private static final Pattern ENTRY = Pattern.compile("\\s*(\\d{1,9})\\s*(?:=\\s*(\\S.*?)\\s*)?");

    /** MediaWiki's own, which every wiki knows by these names. */
    private static final List<String> STANDARD = List.of(
            "",
            "Talk",
            "User",
            "User talk",
            "Project",
            "Project talk",
            "File",
            "File talk",
            "MediaWiki",
            "MediaWiki talk",
            "Template",
            "Template talk",
            "Help",
            "Help talk",
            "Category",
            "Category talk");

    @Option(
            names = "--namespaces",
            paramLabel = "N[=NAME]",
            split = ",",
            description =
                    "The namespaces that hold articles, such as 0,104 (default: 0). Tables and dumps lack the names, so there write 0,104=Anexo. A snapshot keeps those of its import.")
    private List<String> entries = new ArrayList<>();

    /** Says whether the option is given. */
    public boolean isGiven() {
        return !entries.isEmpty();
    }

    /** Returns the numbers given, or else 0. */
    public Set<Integer> numbers() {
        return given().keySet();
    }

    /** Returns each one's name. One that is neither given nor standard is its number, and the terminal is told. */
    public Map<Integer, String> names(Terminal terminal) {
        Map<Integer, String> names = new TreeMap<>();
        given().forEach((number, name) -> names.put(number, name.orElseGet(() -> {
            if (number < STANDARD.size()) {
                return STANDARD.get(number);
            }
            terminal.say("The tables do not name namespace " + number + ", so its titles start with \"" + number
                    + ":\". Give its name as in --namespaces 0," + number + "=Name.");
            return String.valueOf(number);
        })));
        return names;
    }

    private Map<Integer, Optional<String>> given() {
        Map<Integer, Optional<String>> given = new TreeMap<>();
        for (String entry : isGiven() ? entries : List.of("0")) {
            Matcher parts = ENTRY.matcher(entry);
            Subcommand.require(
                    parts.matches(), "--namespaces takes numbers, each with or without a name, such as 0,104=Anexo.");
            given.put(Integer.valueOf(parts.group(1)), Optional.ofNullable(parts.group(2)));
        }
        return given;
    }
}
