/** Imports XML dumps. Start at {@link io.github.wikigame.xml.XmlImporter}. */
@NullMarked
package io.github.wikigame.xml;

import org.jspecify.annotations.NullMarked;
