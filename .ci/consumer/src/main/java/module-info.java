module consumer {
    requires com.fasterxml.jackson.databind;
    requires io.github.wikigame.core;
    requires io.github.wikigame.http;
    requires io.github.wikigame.jdbc;
    requires io.github.wikigame.snapshot;
    requires org.xerial.sqlitejdbc;
}
