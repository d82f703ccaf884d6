/** Reads links from a wiki's database. Start at {@link io.github.wikigame.jdbc.JdbcWikiDataSource}. */
@NullMarked
package io.github.wikigame.jdbc;

import org.jspecify.annotations.NullMarked;
