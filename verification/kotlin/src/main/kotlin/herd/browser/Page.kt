package herd.browser

import dev.tactus.browser.Canvas
import dev.tactus.browser.Colors
import dev.tactus.browser.GamePage
import dev.tactus.browser.Panel
import dev.tactus.browser.Scene
import dev.tactus.browser.View
import herd.rules.Cell
import herd.rules.Command
import herd.rules.GAME
import herd.rules.Meadow
import herd.rules.Mood
import herd.rules.PEN
import herd.rules.SIZE

private const val TILE = 32

fun main() {
    GamePage.of(GAME, ::MeadowView)
        .help("Press space to fetch the nearest sheep to the pen.")
        .size(SIZE * TILE, SIZE * TILE)
        .start()
}

class MeadowView : View<Meadow, Command> {
    override fun key(scene: Scene<Meadow, Command>, code: String, down: Boolean) {
        val meadow = scene.current()
        val dog = meadow.dogs[scene.me()] ?: return
        if (down && code == "Space") {
            val nearest = meadow.sheep.filter { it.mood == Mood.Grazing }.minByOrNull { it.at.distanceTo(dog.at) }
            scene.send(Command.Run(listOfNotNull(nearest?.at, PEN)))
        }
    }

    override fun draw(scene: Scene<Meadow, Command>, canvas: Canvas) {
        val meadow = scene.current()
        canvas.fill("seagreen")
        meadow.trampled.forEach { canvas.disc(it, 4.0, "darkolivegreen") }
        canvas.disc(PEN, 24.0, "peru")
        meadow.sheep.forEach { canvas.disc(it.at, 11.0, "white") }
        meadow.dogs.values.forEach { canvas.disc(it.at, 8.0, Colors.of(it.owner)) }
    }

    override fun describe(scene: Scene<Meadow, Command>, panel: Panel) {
        val meadow = scene.current()
        panel.heading("Penned")
        meadow.players().forEach { panel.player(it, "${meadow.dogs[it.id()]?.penned} sheep") }
    }

    private fun Canvas.disc(cell: Cell, radius: Double, colour: String) =
        circle((cell.x + 0.5) * TILE, (cell.y + 0.5) * TILE, radius, colour)
}
