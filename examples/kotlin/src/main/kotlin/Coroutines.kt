import io.github.wikigame.WikiDataSource
import io.github.wikigame.core.WikiGames
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.cancelAndJoin
import kotlinx.coroutines.future.await
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withTimeout

/** Each number links to the next and to its double. The page "0" never answers. */
class Numbers : WikiDataSource {
    val stuck = CompletableDeferred<Unit>()
    val stopped = CompletableDeferred<Unit>()

    override fun getLinksByTitle(title: String): List<String> {
        if (title == "0") hang()
        return listOf(title.toInt() + 1, title.toInt() * 2).map(Int::toString)
    }

    override fun getBacklinksByTitle(title: String): List<String> {
        val number = title.toInt()
        return listOfNotNull(number - 1, (number / 2).takeIf { number % 2 == 0 }).filter { it >= 0 }.map(Int::toString)
    }

    private fun hang() {
        try {
            stuck.complete(Unit)
            Thread.sleep(Long.MAX_VALUE)
        } finally {
            stopped.complete(Unit)
        }
    }
}

fun main() = runBlocking {
    val numbers = Numbers()
    val game = WikiGames.twoWay(numbers)

    val path = game.playAsync("1", "100", 20).await()
    println(path)
    check(path.size == 9)

    val job = launch { game.playAsync("0", "100", 20).await() }
    numbers.stuck.await()
    job.cancelAndJoin()
    withTimeout(30_000) { numbers.stopped.await() }
    println("Cancelling the coroutine stopped the game")
}
