package types

import java.time.Instant

@JvmInline value class Label(val text: String?)

data class Part(val size: Int)

sealed interface State {
  data object Open : State

  data class Shipped(val carrier: String) : State
}

data class Order(
    val id: String,
    val note: String?,
    private val secret: String,
    val tags: List<String>,
    val prices: Map<String, Long?>,
    val parts: MutableList<Part>,
    val label: Label,
    val at: Instant,
    val states: Set<State>,
) {
  var codes: Array<String> = arrayOf("c")
  lateinit var late: List<String>

  // It shares its name with a field, and says nothing about that field.
  val Part.note: String
    get() = "size $size"

  companion object {
    @JvmStatic
    fun sample() =
        Order(
            "a",
            null,
            "s",
            listOf("t"),
            mapOf("k" to null),
            mutableListOf(Part(1)),
            Label(null),
            Instant.EPOCH,
            setOf(State.Open, State.Shipped("post")))
  }
}

/** Each of these is of a class of Kotlin's own. */
data class Extras(
    val tags: List<String> = emptyList(),
    val ids: Set<Int> = emptySet(),
    val prices: Map<String, Long> = emptyMap(),
    val steps: List<String> = buildList { add("a") },
    val sizes: Set<Int> = buildSet { add(1) },
    val counts: Map<String, Long> = buildMap { put("k", 1L) },
)

class Report(val id: String) {
  val title by lazy { "Report $id" }
}

object Nobody
