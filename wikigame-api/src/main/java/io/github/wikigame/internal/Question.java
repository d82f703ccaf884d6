package io.github.wikigame.internal;

import java.util.List;

/** Something to ask a {@link LinkReader}. Equal questions to one reader have equal answers. */
public interface Question<A extends Question.Answer> {
    /** Puts the question. */
    A ask(LinkReader reader, Call call);

    /** Lists the titles that the question is about. */
    List<String> titles();

    /** What a question gets back. */
    interface Answer {
        /** Counts the titles that it holds. */
        int weight();
    }
}
