package threadwars

import io.github.wikigame.WikiDataSource
import io.github.wikigame.examples.entrants.Entrant
import io.github.wikigame.examples.entrants.SearchTree
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.flow.channelFlow
import kotlinx.coroutines.flow.firstOrNull
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.runInterruptible

/** Launches a coroutine for every page of a level. The source blocks, so its calls share the 64 threads of `Dispatchers.IO`. */
class CoroutineSearch(private val source: WikiDataSource) : Entrant {
    override fun play(start: String, end: String, depth: Int): List<String> = runBlocking {
        val tree = SearchTree(start)
        var clicks = 0
        while (clicks++ < depth && tree.waiting() > 0 && !tree.has(end)) {
            readLevel(tree, end)
        }
        tree.pathTo(end)
    }

    private suspend fun readLevel(tree: SearchTree, end: String) {
        val answers = channelFlow {
            for (page in tree.nextLevel()) {
                launch { send(tree.add(page, runInterruptible(Dispatchers.IO) { source.getLinksByTitle(page) })) }
            }
        }
        // Taking no more answers cancels the other coroutines, and so does a failure.
        answers.firstOrNull { links -> end in links }
    }
}
