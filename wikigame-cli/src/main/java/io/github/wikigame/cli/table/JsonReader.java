package io.github.wikigame.cli.table;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import io.github.wikigame.cli.table.Lines.Line;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rows of JSON Lines, of a JSON array, or of indented JSON. */
final class JsonReader extends RowReader {
    private static final Pattern START = Pattern.compile("\\s*+(\\{\\s*+(\"|$)|\\[\\s*+(]?\\s*+$|//|\\[?\\s*+[{\"']))");
    private static final Pattern ONE_A_LINE = Pattern.compile("\\s*+\\{\\s*+\"");

    private final ObjectReader json = new ObjectMapper()
            .reader()
            .with(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY)
            .withFeatures(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA);
    private final @Nullable JsonParser document;
    private final int linesAbove;
    private Columns columns;

    JsonReader(Lines lines, Layout layout, Line first) throws IOException {
        super(lines, layout);
        document = ONE_A_LINE.matcher(first.text()).lookingAt() ? null : json.createParser(lines.fromLastLine());
        linesAbove = first.number() - 1;
        columns = Columns.in(List.of(), layout, false);
    }

    static boolean starts(Line line) {
        return START.matcher(line.text()).lookingAt();
    }

    @Override
    @Nullable
    Row next() throws IOException {
        if (document != null) {
            return document.isClosed() ? null : nextValue(document);
        }
        Line line = lines.next();
        if (line == null) {
            return null;
        }
        if (line.fault() != null) {
            return unread(line.number(), line.fault());
        }
        try {
            JsonNode value =
                    json.with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(line.text());
            return rowOf(line.number(), line.text(), value);
        } catch (JsonProcessingException e) {
            return unread(line.number(), "The line is not whole JSON. Write one object a line, and each key once.");
        }
    }

    @Override
    String lackOfTitle(Columns found) {
        return "This is no JSON object with one start and one end. Give it both, as text.";
    }

    /** Line ends mean nothing here, so after broken syntax there is no telling where a row starts. */
    private @Nullable Row nextValue(JsonParser parser) throws IOException {
        lines.startRow();
        try {
            JsonToken token = parser.nextToken();
            while (token == JsonToken.END_ARRAY
                    || (token == JsonToken.START_ARRAY
                            && parser.getParsingContext().getParent().inRoot())) {
                token = parser.nextToken();
            }
            if (token == null) {
                return null;
            }
            int line = linesAbove + parser.currentTokenLocation().getLineNr();
            JsonNode value = json.readTree(parser);
            String text = value.toString();
            return Lines.isText(text) ? rowOf(line, text, value) : unread(line, Lines.NOT_TEXT);
        } catch (JsonProcessingException | Lines.TooLongException e) {
            int line = linesAbove + parser.currentLocation().getLineNr();
            parser.close();
            String cause = e instanceof Lines.TooLongException
                    ? "An entry is longer than " + lines.maxChars + " characters. Give an array with a value a row."
                    : "The JSON is broken or cut short here. Check its commas, quotes, brackets and repeated keys.";
            return unread(line, cause + " The rest is not read.");
        }
    }

    private Row rowOf(int line, String text, JsonNode value) {
        boolean isPair = shape.required == 2
                && value.isArray()
                && (value.size() == 2 || !layout.columns().isEmpty());
        if (!value.isObject() && !isPair && !(shape == Shape.TITLES && value.isValueNode())) {
            return unread(line, "This is no JSON object. Write each row in braces, with a key for each column.");
        }
        List<String> keys = new ArrayList<>();
        List<JsonNode> values = new ArrayList<>();
        value.fieldNames().forEachRemaining(keys::add);
        value.forEach(values::add);
        if (!keys.equals(columns.names())) {
            columns = Columns.in(keys, layout, !keys.isEmpty());
        }
        return row(line, text.length(), columns, value.isContainerNode() ? values : List.of(value), null);
    }
}
