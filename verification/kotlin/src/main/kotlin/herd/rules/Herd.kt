package herd.rules

import dev.tactus.engine.Engine
import dev.tactus.engine.Event
import dev.tactus.engine.Game
import dev.tactus.engine.GameState
import dev.tactus.engine.InvalidEvent
import dev.tactus.engine.PlayerId
import dev.tactus.engine.Result
import dev.tactus.engine.RoomEvent
import dev.tactus.engine.ServerEvent
import dev.tactus.engine.Setup
import kotlin.math.abs
import kotlin.math.sign

const val SIZE = 16
private const val SHEEP_TO_WIN = 5

val GAME: Game<Meadow, Command> =
    Game.builder("herd", Meadow::class.java, Command::class.java)
        .engine(Herd)
        .ticksPerSecond(10)
        .players(1, 4)
        .build()

data class Cell(val x: Int, val y: Int) {
    fun distanceTo(other: Cell) = abs(x - other.x) + abs(y - other.y)

    fun towards(other: Cell) = Cell(x + (other.x - x).sign, y + (other.y - y).sign)
}

val PEN = Cell(SIZE / 2, SIZE / 2)

sealed interface Command {
    data class Run(val route: List<Cell>) : Command

    data class Bark(val words: String?) : Command

    data object Sit : Command
}

sealed interface Mood {
    data object Grazing : Mood

    data class Following(val dog: Dog) : Mood
}

class Dog(val owner: PlayerId, var at: Cell) {
    val route = ArrayDeque<Cell>()
    var flock: List<Sheep> = emptyList()
    var lastBark: String? = null
    var penned = 0
}

data class Sheep(var at: Cell, var mood: Mood = Mood.Grazing)

class Meadow : GameState() {
    val dogs = mutableMapOf<PlayerId, Dog>()
    val sheep = mutableListOf<Sheep>()
    val trampled = mutableSetOf<Cell>()
    var gates = listOf(Cell(0, 0), Cell(SIZE - 1, 0))
    var lastCatch: Pair<Dog, Int>? = null
}

/** Dogs gather sheep, and lead them to the pen. */
object Herd : Engine<Meadow, Command> {
    override fun setUp(meadow: Meadow, setup: Setup) = repeat(8) { meadow.addSheep() }

    override fun handleServerEvent(meadow: Meadow, event: ServerEvent) {
        when (event) {
            is RoomEvent.Joined ->
                meadow.dogs[event.player()] = Dog(event.player(), meadow.random().pick(meadow.gates))
            is RoomEvent.Left ->
                meadow.dogs.remove(event.player())?.flock?.forEach { it.mood = Mood.Grazing }
        }
    }

    override fun validate(meadow: Meadow, event: Event<Command>) {
        val command = event.input()
        if (command is Command.Run) {
            val onMeadow = command.route.all { it.x in 0 until SIZE && it.y in 0 until SIZE }
            InvalidEvent.require(onMeadow && command.route.size <= 8, "That leaves the meadow.")
        }
    }

    override fun handle(meadow: Meadow, event: Event<Command>) {
        val dog = meadow.dogs.getValue(event.sender())
        when (val command = event.input()) {
            is Command.Run -> {
                dog.route.clear()
                dog.route += command.route
            }
            is Command.Bark -> dog.lastBark = command.words?.take(20)
            Command.Sit -> dog.route.clear()
        }
    }

    override fun update(meadow: Meadow) {
        for (dog in meadow.dogs.values) {
            dog.route.firstOrNull()?.let { goal ->
                if (goal == dog.at) dog.route.removeFirst() else dog.at = dog.at.towards(goal)
            }
            meadow.trampled += dog.at
            val met = meadow.sheep.filter { it.mood === Mood.Grazing && it.at.distanceTo(dog.at) < 4 }
            met.forEach { it.mood = Mood.Following(dog) }
            if (met.isNotEmpty()) dog.flock = (dog.flock + met).sortedBy { it.at.distanceTo(dog.at) }
            dog.flock.forEach { it.at = it.at.towards(dog.at) }
            if (dog.at == PEN && dog.flock.isNotEmpty()) meadow.pen(dog)
        }
    }

    private fun Meadow.addSheep() {
        sheep += Sheep(Cell(random().nextInt(SIZE), random().nextInt(SIZE)))
    }

    private fun Meadow.pen(dog: Dog) {
        sheep.removeAll { (it.mood as? Mood.Following)?.dog === dog }
        repeat(dog.flock.size) { addSheep() }
        dog.penned += dog.flock.size
        lastCatch = dog to dog.flock.size
        dog.flock = emptyList()
        if (dog.penned >= SHEEP_TO_WIN) finish(Result.win(dog.owner))
    }
}
