package io.github.wikigame.cli.games;

import io.github.wikigame.Hop;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a person which link to click. */
final class HopText {
    /** What would steer a terminal, or turn the rest of a line round. */
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private HopText() {}

    static List<String> lines(int number, Hop hop) {
        List<String> lines = new ArrayList<>();
        lines.add(number + ". " + hop.from() + " -> " + hop.to()
                + hop.linkedAs()
                        .filter(title -> !title.equals(hop.to()))
                        .map(title -> ", linked as \"" + title + "\"")
                        .orElse(""));
        hop.place()
                .ifPresent(place -> lines.add("   Click "
                        + hop.label().map(label -> "\"" + label + "\"").orElse("the link")
                        + where(place)
                        + hop.section()
                                .map(section -> ", under \"" + section + "\"")
                                .orElse("")));
        hop.context().ifPresent(words -> lines.add("   ... " + words + " ..."));
        hop.url().ifPresent(url -> lines.add("   " + url));
        return lines.stream()
                .map(line -> CONTROLS.matcher(line).replaceAll("?"))
                .toList();
    }

    private static String where(Hop.Place place) {
        return switch (place) {
            case PROSE -> " in the text";
            case TEMPLATE -> " in a template, such as an infobox or a navigation box";
            case REFERENCE -> " in a reference";
        };
    }
}
