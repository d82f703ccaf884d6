package io.github.wikigame.cli.table;

import java.util.regex.Pattern;

/** What a cell stands for, and the names that a header or a JSON key may give it. */
public enum Column {
    START(ofAPage("start|from|source|src|origin|redirect|alias|начало|старт|откуда")),
    /** The end of a pair or of a link, and the goal of a trail. */
    END(ofAPage("end|to|target|dst|goal|destination|finish|конец|цель|куда")),
    PATH("path|trail"),
    ID("id"),
    TITLE("(?:(?:page|article)[ _.-]?)?title|page|article");

    final Pattern names;

    Column(String names) {
        this.names = Pattern.compile("(?iu)" + names);
    }

    /** Also allows names such as page_title_from and targetPage. */
    static String ofAPage(String words) {
        String noun = "(?:[ _.-]?(?:page|title|article|node|link|name)){0,2}[ _.-]?";
        return "(?iu)" + noun + "(?:" + words + ")" + noun;
    }
}
