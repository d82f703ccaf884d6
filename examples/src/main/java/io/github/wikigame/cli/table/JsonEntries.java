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
import java.io.FilterReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** The objects of JSON Lines, of a JSON array, or of indented JSON. */
final class JsonEntries {
    private static final int MAX_COMMENTS_AHEAD = 100;

    /** A title or an address may start with two slashes too, so this is a comment only in JSON. */
    private static final Pattern COMMENT = Pattern.compile("\\h*+(//(?!\\S+\\t).*|/\\*.*\\*/\\h*)", Pattern.DOTALL);

    private static final Pattern ONE_A_LINE = Pattern.compile("\\s*+[{\\[]\\s*+\".*", Pattern.DOTALL);
    private static final Pattern ACROSS_LINES =
            Pattern.compile("\\s*+(\\{|\\[\\s*+(]|//.*|\\[?\\s*+[{\"].*)?)\\s*", Pattern.DOTALL);

    private final Lines lines;
    private final ObjectReader json = new ObjectMapper()
            .reader()
            .with(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY)
            .withFeatures(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA);

    private JsonEntries(Lines lines) {
        this.lines = lines;
    }

    /** Returns the file's entries if it is JSON, and otherwise leaves its lines to be read. */
    static Optional<Entries> in(Lines lines) throws IOException {
        List<Line> top = new ArrayList<>();
        for (Line line = lines.next(); line != null; line = lines.next()) {
            if (ONE_A_LINE.matcher(line.text()).matches()) {
                lines.putBack(List.of(line));
                return Optional.of(new JsonEntries(lines)::nextLine);
            }
            if (ACROSS_LINES.matcher(line.text()).matches()) {
                return Optional.of(new JsonEntries(lines).new Document(line));
            }
            top.add(line);
            if (!isComment(line) || top.size() > MAX_COMMENTS_AHEAD) {
                break;
            }
        }
        lines.putBack(top);
        return Optional.empty();
    }

    private static boolean isComment(Line line) {
        return !line.isTooLong() && COMMENT.matcher(line.text()).matches();
    }

    private @Nullable Entry nextLine() throws IOException {
        Line line = lines.next();
        while (line != null && isComment(line)) {
            line = lines.next();
        }
        if (line == null) {
            return null;
        }
        String place = lines.place(line.number());
        String fault = lines.faultOf(line);
        if (fault != null) {
            return Entry.unread(place, fault);
        }
        try {
            return entry(
                    place,
                    json.with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(line.text()));
        } catch (JsonProcessingException e) {
            return Entry.unread(place, "The line is not whole JSON. Write one object on each line, and each key once.");
        }
    }

    private static Entry entry(String place, JsonNode object) {
        if (!object.isObject()) {
            return Entry.unread(place, "This is no JSON object. Write each row in braces, with a key for each title.");
        }
        return new Entry(
                place, object.properties().stream().map(Map.Entry::getKey).toList(), valuesOf(object), null);
    }

    /** Lists the elements of an array as text, with null as an empty one. */
    static List<String> textsOf(JsonNode array) {
        return valuesOf(array).stream().map(value -> value.asText("")).toList();
    }

    private static List<JsonNode> valuesOf(JsonNode container) {
        return StreamSupport.stream(container.spliterator(), false).toList();
    }

    /** JSON in which line ends mean nothing, so that after broken syntax there is no telling where a row starts. */
    private final class Document implements Entries {
        private final int linesAbove;
        private final JsonParser parser;
        private long charsOfEntry;

        Document(Line first) throws IOException {
            linesAbove = first.number() - 1;
            parser = json.createParser(new FilterReader(lines.from(first)) {
                @Override
                public int read(char[] into, int offset, int length) throws IOException {
                    if (charsOfEntry > lines.maxChars()) {
                        throw new TooLongException();
                    }
                    int read = super.read(into, offset, length);
                    charsOfEntry += read;
                    return read;
                }
            });
        }

        @Override
        public @Nullable Entry next() throws IOException {
            charsOfEntry = 0;
            try {
                return parser.isClosed() ? null : read();
            } catch (JsonProcessingException e) {
                return last("The JSON is broken or cut short here, so the rest is not read. Check its commas, quotes"
                        + " and brackets, and that no key is repeated.");
            } catch (TooLongException e) {
                return last("An entry is longer than " + lines.maxChars()
                        + " characters, so the rest is not read. Give an array of objects, one for each row.");
            }
        }

        private @Nullable Entry read() throws IOException {
            JsonToken token = parser.nextToken();
            while (token == JsonToken.END_ARRAY
                    || (token == JsonToken.START_ARRAY
                            && parser.getParsingContext().getParent().inRoot())) {
                token = parser.nextToken();
            }
            if (token == null) {
                return null;
            }
            String place =
                    lines.place(linesAbove + parser.currentTokenLocation().getLineNr());
            JsonNode value = json.readTree(parser);
            if (!Lines.isText(value.toString())) {
                return Entry.unread(place, Lines.NOT_TEXT);
            }
            return value.isArray() ? new Entry(place, List.of(), valuesOf(value), null) : entry(place, value);
        }

        private Entry last(String fault) throws IOException {
            String place = lines.place(linesAbove + parser.currentLocation().getLineNr());
            parser.close();
            return Entry.unread(place, fault);
        }
    }

    private static final class TooLongException extends IOException {
        private static final long serialVersionUID = 1;
    }
}
