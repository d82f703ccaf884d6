package org.example.service;

import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiSourceException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** Tells the client's mistakes from the service's failures. */
@RestControllerAdvice
class Problems {
    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);

    @ExceptionHandler
    ProblemDetail invalidTitle(InvalidTitleException e) {
        return ProblemDetail.forStatusAndDetail(HttpStatus.BAD_REQUEST, e.getMessage());
    }

    @ExceptionHandler
    ProblemDetail noSuchArticle(PageNotFoundException e) {
        return ProblemDetail.forStatusAndDetail(HttpStatus.NOT_FOUND, e.getMessage());
    }

    /** These messages are for the operator, and may name the wiki's address. */
    @ExceptionHandler({WikiSourceException.class, SearchLimitException.class})
    ProblemDetail noAnswer(RuntimeException e) {
        LOG.warn("A request got no answer", e);
        return ProblemDetail.forStatusAndDetail(HttpStatus.SERVICE_UNAVAILABLE, "The wiki did not answer. Try again.");
    }
}
