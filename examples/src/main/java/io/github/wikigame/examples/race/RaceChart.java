package io.github.wikigame.examples.race;

import io.github.wikigame.cli.console.Subcommand;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;

/** Draws a race as bars of time, all on one scale, each with its speed-up over the first search of its game. */
final class RaceChart {
    private static final int WIDTH = 980;
    private static final int BAR_START = 210;
    private static final int LONGEST_BAR = 440;
    private static final int ROW = 22;
    private static final int TOP = 32;
    private static final String TITLE = "Time to find a shortest path, by kind of search";
    private static final String RIGHT_AND_BOLD = " text-anchor=\"end\" font-weight=\"bold\"";

    private RaceChart() {}

    static String draw(List<Lap> laps) {
        long slowest = Math.max(1, laps.stream().mapToLong(Lap::millis).max().orElse(1));
        long step = tickStep(slowest);
        long scale = (slowest + step - 1) / step * step;
        StringBuilder bars = new StringBuilder();
        int y = TOP;
        int first = 0;
        for (int i = 0; i < laps.size(); i++) {
            Lap lap = laps.get(i);
            if (i == 0 || lap.entrant().equals(laps.get(0).entrant())) {
                first = i;
                y += ROW + 12;
                bars.append(text(12, y, " font-weight=\"bold\"", RaceCommand.nameOf(lap.game())));
            }
            y += ROW;
            long length = Math.max(1, lap.millis() * LONGEST_BAR / scale);
            String colour = lap.entrant().matches("two-way|library") ? "#36c" : "#a2a9b1";
            String figures =
                    lap.millis() + " ms, " + Subcommand.counted(lap.calls(), "call") + ", clicks: " + lap.result();
            bars.append(text(24, y, "", lap.entrant()))
                    .append("<rect x=\"" + BAR_START + "\" y=\"" + (y - 13) + "\" width=\"" + length
                            + "\" height=\"16\" fill=\"" + colour + "\"/>\n")
                    .append(text(BAR_START + length + 6, y, "", figures))
                    .append(text(WIDTH - 12, y, RIGHT_AND_BOLD, speedUp(laps.get(first), lap)));
        }
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + WIDTH + "\" height=\"" + (y + 3 * ROW + 6)
                + "\" font-family=\"sans-serif\" font-size=\"13\">\n<title>" + TITLE
                + "</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n"
                + text(12, TOP - 4, " font-size=\"18\" font-weight=\"bold\"", TITLE)
                + text(WIDTH - 12, TOP + ROW + 12, " text-anchor=\"end\"", "Speed-up over sequential")
                + axis(y + 12, step, scale) + bars + "</svg>\n";
    }

    /** A lap that was stopped, or too quick to time, gives no ratio. */
    private static String speedUp(Lap first, Lap lap) {
        return first.isFinished() && lap.isFinished() && first.millis() > 0 && lap.millis() > 0
                ? String.format(Locale.ROOT, "%.1f×", (double) first.millis() / lap.millis())
                : "–";
    }

    /** Returns 1, 2 or 5 times a power of ten, so that there are at most five steps. */
    private static long tickStep(long slowest) {
        return LongStream.iterate(1, power -> power * 10)
                .flatMap(power -> LongStream.of(power, 2 * power, 5 * power))
                .filter(step -> 5 * step >= slowest)
                .findFirst()
                .orElseThrow();
    }

    private static String axis(int y, long step, long scale) {
        String centred = " text-anchor=\"middle\"";
        StringBuilder axis = new StringBuilder(
                "<path stroke=\"#54595d\" d=\"M" + BAR_START + " " + y + "h" + LONGEST_BAR + "\"/>\n");
        for (long millis = 0; millis <= scale; millis += step) {
            long x = BAR_START + millis * LONGEST_BAR / scale;
            axis.append("<path stroke=\"#eaecf0\" d=\"M" + x + " " + (TOP + ROW + 18) + "V" + (y + 4) + "\"/>\n")
                    .append(text(x, y + 18, centred, String.valueOf(millis)));
        }
        return axis
                + text(BAR_START + LONGEST_BAR / 2, y + 18 + ROW, centred, "Time in milliseconds (shorter is better)");
    }

    private static String text(long x, int y, String attributes, String words) {
        return "<text x=\"" + x + "\" y=\"" + y + "\"" + attributes + ">" + escaped(words) + "</text>\n";
    }

    private static String escaped(String text) {
        return text.replaceAll("[\\p{Cntrl}\\uFFFE\\uFFFF]", "?")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}
