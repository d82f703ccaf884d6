package io.github.wikigame.internal.source;

/** One click, between two articles under their own titles. */
public record Link(String from, String to) {}
