package org.example.service;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.Referee.Score;
import io.github.wikigame.core.Referee.Verdict;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** Solves and judges games, and keeps no state. */
@RestController
class GameController {
    private final WikiGame game;
    private final Referee referee;

    GameController(WikiGame game, Referee referee) {
        this.game = game;
        this.referee = referee;
    }

    @GetMapping("/solve")
    GameResult solve(@RequestParam String start, @RequestParam String end) {
        return game.solve(GameRequest.of(start, end));
    }

    /** The trail comes from the player, so all of it is checked. Referee.resume would take it on trust. */
    @PostMapping("/move")
    Verdict move(@Valid @RequestBody Play play) {
        return referee.check(GameRequest.of(play.start(), play.end()), play.trail());
    }

    @PostMapping("/score")
    Score score(@Valid @RequestBody Play play) {
        Verdict verdict = move(play);
        if (!verdict.isFinished()) {
            throw new ResponseStatusException(
                    HttpStatus.UNPROCESSABLE_CONTENT, "Only a finished game has a score. " + verdict);
        }
        return referee.score(verdict);
    }

    /** A game, and the pages that its player has visited, from the start to the newest click. */
    record Play(
            @NotBlank String start,
            @NotBlank String end,
            @NotEmpty @Size(max = 100) List<@NotBlank String> trail) {}
}
