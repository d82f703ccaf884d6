package io.github.wikigame.core.internal.paths;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Writes an {@link Excerpt} in Graphviz's DOT language. Titles appear only in labels. */
final class DotPicture {
    private DotPicture() {}

    static String draw(Excerpt excerpt) {
        StringBuilder dot = new StringBuilder("digraph paths {\n");
        dot.append("  graph [label=\"").append(excerpt.caption()).append("\", labelloc=t, fontname=\"sans-serif\"];\n");
        dot.append("  node [shape=box, style=rounded, fontname=\"sans-serif\"];\n");
        List<List<Node>> layers = excerpt.layers();
        for (int depth = 0; depth < layers.size(); depth++) {
            for (Node page : layers.get(depth)) {
                String label = Labels.lines(page.title()).stream()
                        .map(DotPicture::escaped)
                        .collect(joining("\\n"));
                dot.append("  " + id(layers, depth, page) + " [label=\"" + label + "\", tooltip=\""
                        + escaped(page.title()) + "\"];\n");
                for (Node next : excerpt.linksFrom(page)) {
                    dot.append("  " + id(layers, depth, page) + " -> " + id(layers, depth + 1, next) + ";\n");
                }
            }
            if (excerpt.leftOut(depth) > 0) {
                dot.append("  more" + depth + " [label=\"+ " + excerpt.leftOut(depth) + " more\", shape=plaintext];\n");
                dot.append("  {rank=same; p" + depth + "_0; more" + depth + "}\n");
            }
        }
        return dot.append("}\n").toString();
    }

    private static String id(List<List<Node>> layers, int depth, Node page) {
        return "p" + depth + "_" + layers.get(depth).indexOf(page);
    }

    /** Graphviz reads both backslash escapes and HTML entities in a quoted label. */
    private static String escaped(String text) {
        return Labels.printable(text)
                .replace("\\", "\\\\")
                .replace("\"", "\\\"")
                .replace("&", "&amp;");
    }
}
