package herd

import dev.tactus.driver.Browser
import dev.tactus.engine.Phase
import dev.tactus.room.HostedGame
import dev.tactus.server.TactusServer
import dev.tactus.testkit.BrowserReplay
import dev.tactus.testkit.Determinism
import dev.tactus.testkit.Matches
import herd.rules.Cell
import herd.rules.Command
import herd.rules.GAME
import herd.rules.Meadow
import herd.rules.PEN
import herd.rules.SIZE
import java.nio.file.Path
import org.assertj.core.api.Assertions.assertThat
import org.junit.jupiter.api.Test
import org.openqa.selenium.Keys

class HerdTest {
    private val matches =
        Matches.of(GAME).inputs { random ->
            when (random.nextInt(8)) {
                0 -> Command.Sit
                1 -> Command.Bark(if (random.nextBoolean()) "Woof" else null)
                2 -> Command.Run(emptyList())
                else -> Command.Run(listOf(Cell(random.nextInt(SIZE), random.nextInt(SIZE)), PEN))
            }
        }

    @Test
    fun `peers agree, whatever is sent`() {
        Determinism.check(matches.count(20))
        Determinism.check(Matches.of(GAME).count(10))
    }

    @Test
    fun `a browser agrees`() = BrowserReplay.check(matches.count(8))

    @Test
    fun `an object stays itself in a message`() {
        val codec = GAME.inputCodec()

        assertThat(codec.fromBytes(codec.toBytes(Command.Sit))).isSameAs(Command.Sit)
    }

    @Test
    fun `a page plays to the end, beside one that joins late`() {
        TactusServer.create { it.game(HostedGame.of(GAME)).port(0) }.start().use { server ->
            Browser.chromium().use { browser ->
                val address = "${server.address()}/herd/?room=meadow&name="
                val meadow = { server.lobby().localRooms()[0].state().join() as Meadow }
                val ann = browser.open(address + "Ann").awaitPlaying().press(Keys.SPACE)
                val bob = browser.open(address + "Bob").awaitText("Ann")
                for (turn in 1..200) {
                    if (meadow().phase() == Phase.FINISHED) break
                    if (meadow().dogs.values.first().route.isEmpty()) ann.press(Keys.SPACE)
                    Thread.sleep(300)
                }

                assertThat(meadow().phase()).isEqualTo(Phase.FINISHED)
                for (page in listOf(ann, bob)) {
                    page.awaitText("${meadow().dogs.values.first().penned} sheep")
                    assertThat(page.status()["desyncs"]).isEqualTo(0L)
                    assertThat(page.errors()).isEmpty()
                }
                ann.screenshot(Path.of("target/herd.png"))
            }
        }
    }
}
