package io.github.wikigame.cli;

import java.util.List;

/** Draws a race as bars of time, all on one scale. */
final class RaceChart {
    private static final int WIDTH = 900;
    private static final int BAR_START = 210;
    private static final int LONGEST_BAR = 440;
    private static final int ROW = 22;

    private RaceChart() {}

    static String draw(List<Lap> laps) {
        long slowest = Math.max(1, laps.stream().mapToLong(Lap::millis).max().orElse(1));
        StringBuilder body = new StringBuilder();
        int y = 0;
        for (int i = 0; i < laps.size(); i++) {
            Lap lap = laps.get(i);
            if (i == 0 || !lap.game().equals(laps.get(i - 1).game())) {
                y += ROW + 12;
                body.append("<text x=\"12\" y=\"" + y + "\" font-weight=\"bold\">"
                        + escaped(lap.game().toString()) + "</text>\n");
            }
            y += ROW;
            long length = Math.max(1, lap.millis() * LONGEST_BAR / slowest);
            body.append("<text x=\"24\" y=\"" + y + "\">" + lap.racer() + "</text>\n")
                    .append("<rect x=\"" + BAR_START + "\" y=\"" + (y - 13) + "\" width=\"" + length
                            + "\" height=\"16\" fill=\"" + (lap.racer().startsWith("two") ? "#36c" : "#a2a9b1")
                            + "\"/>\n")
                    .append("<text x=\"" + (BAR_START + length + 6) + "\" y=\"" + y + "\">" + lap.millis() + " ms, "
                            + lap.calls() + " calls, clicks: " + lap.clicks() + "</text>\n");
        }
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + WIDTH + "\" height=\"" + (y + ROW)
                + "\" font-family=\"sans-serif\" font-size=\"13\">\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n"
                + body + "</svg>\n";
    }

    private static String escaped(String text) {
        return text.replaceAll("[\\p{Cntrl}\\uFFFE\\uFFFF]", "?")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}
