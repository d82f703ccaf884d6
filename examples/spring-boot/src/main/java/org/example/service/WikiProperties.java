package org.example.service;

import jakarta.validation.constraints.NotNull;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.validation.annotation.Validated;

/** The settings, which application.properties explains. */
@Validated
@ConfigurationProperties("wiki")
record WikiProperties(
        @NotNull(message = "give --wiki.api=https://wiki.example.org/w/api.php")
        URI api,

        Path snapshot,
        Duration refreshEvery,
        long requestBudget,
        Duration staleAfter) {}
