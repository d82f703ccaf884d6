/**
 * What any long job on files needs: atomic writing, parallel tasks, and the wording of faults. It knows
 * nothing of graphs, and uses no other package of this module.
 */
@NullMarked
package io.github.wikigame.snapshot.internal.io;

import org.jspecify.annotations.NullMarked;
