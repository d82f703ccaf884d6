package io.github.wikigame.http.internal.requests;

import io.github.wikigame.http.internal.client.ArticleSpaces;
import io.github.wikigame.http.internal.client.PageTexts;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Question;

/** One request for the text of its titles, and what to make of it. */
public interface TextRequest<A extends Answer> extends Question<A> {
    /** Returns what the texts say, and the requests that must follow. */
    A read(PageTexts.Batch batch, ArticleSpaces spaces);
}
