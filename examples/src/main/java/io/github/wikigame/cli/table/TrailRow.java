package io.github.wikigame.cli.table;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A player's trail, or what is wrong with its row.
 *
 * @param place the file and the line
 * @param id as the row gives it, or else the row's number from 1
 * @param path at least one title, unless there is a fault
 * @param joined whether the titles were cut from one text at its semicolons
 */
public record TrailRow(
        String place,
        JsonNode id,
        List<String> path,
        boolean joined,
        @Nullable String goal,
        @Nullable String fault) {}
