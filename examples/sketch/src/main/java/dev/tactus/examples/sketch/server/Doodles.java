package dev.tactus.examples.sketch.server;

import static dev.tactus.examples.sketch.rules.Ink.BLACK;
import static dev.tactus.examples.sketch.rules.Ink.BLUE;
import static dev.tactus.examples.sketch.rules.Ink.BROWN;
import static dev.tactus.examples.sketch.rules.Ink.GREEN;
import static dev.tactus.examples.sketch.rules.Ink.PURPLE;
import static dev.tactus.examples.sketch.rules.Ink.RED;
import static dev.tactus.examples.sketch.rules.Ink.YELLOW;

import java.util.ArrayList;
import java.util.List;

/** Everything that a bot can draw and recognise. */
final class Doodles {
  static final List<Doodle> ALL =
      List.of(
          new Doodle("apple")
              .arc(RED, 50, 58, 34, 32, -75, 255)
              .path(RED, 41, 27, 50, 31, 59, 27)
              .path(BROWN, 50, 31, 53, 10)
              .path(GREEN, 53, 19, 62, 9, 74, 10, 66, 19, 53, 19),
          new Doodle("balloon")
              .arc(RED, 50, 30, 21, 26, 90, 450)
              .path(RED, 50, 56, 46, 61, 54, 61, 50, 56)
              .path(BLACK, 50, 61, 46, 72, 54, 84, 49, 97),
          new Doodle("cactus")
              .path(GREEN, 42, 92, 42, 62, 22, 58, 20, 32, 30, 32, 32, 49, 42, 51, 42, 16)
              .arc(GREEN, 50, 16, 8, 8, 180, 360)
              .path(GREEN, 58, 16, 58, 43, 68, 41, 70, 24, 80, 24, 78, 50, 58, 54, 58, 92)
              .path(YELLOW, 15, 92, 85, 92),
          new Doodle("candle")
              .box(RED, 40, 40, 60, 92)
              .path(BLACK, 50, 40, 50, 31)
              .path(YELLOW, 50, 33, 42, 25, 50, 6, 58, 25, 50, 33)
              .path(BROWN, 26, 92, 74, 92),
          new Doodle("clock")
              .circle(BLUE, 50, 50, 42)
              .rays(BLACK, 50, 50, 34, 39, 12)
              .path(BLACK, 50, 22, 50, 50, 68, 58),
          new Doodle("crown")
              .path(YELLOW, 16, 76, 8, 28, 32, 52, 50, 20, 68, 52, 92, 28, 84, 76, 16, 76)
              .circle(RED, 50, 63, 5)
              .circle(BLUE, 30, 66, 3)
              .circle(BLUE, 70, 66, 3),
          new Doodle("envelope").box(BLACK, 6, 22, 94, 78).path(BLACK, 6, 22, 50, 56, 94, 22),
          new Doodle("fish")
              .arc(BLUE, 40, 50, 34, 21, 0, 360)
              .path(BLUE, 74, 50, 95, 32, 95, 68, 74, 50)
              .circle(BLACK, 21, 45, 2)
              .arc(BLUE, 22, 50, 12, 18, -55, 55),
          new Doodle("flower")
              .circle(YELLOW, 50, 30, 7)
              .circle(RED, 50, 14, 9)
              .circle(RED, 65, 25, 9)
              .circle(RED, 60, 43, 9)
              .circle(RED, 40, 43, 9)
              .circle(RED, 35, 25, 9)
              .path(GREEN, 50, 48, 50, 96)
              .path(GREEN, 50, 82, 58, 68, 72, 66, 65, 79, 50, 82),
          new Doodle("glasses")
              .circle(BLACK, 27, 56, 17)
              .circle(BLACK, 73, 56, 17)
              .arc(BLACK, 50, 54, 6, 4, 180, 360)
              .path(BLACK, 10, 54, 2, 34)
              .path(BLACK, 90, 54, 98, 34),
          new Doodle("heart")
              .arc(RED, 30, 34, 20, 20, 140, 360)
              .arc(RED, 70, 34, 20, 20, 180, 400)
              .path(RED, 85, 47, 50, 88, 15, 47),
          new Doodle("house")
              .box(BLACK, 18, 45, 82, 92)
              .path(RED, 10, 45, 50, 8, 90, 45, 10, 45)
              .box(BROWN, 28, 64, 44, 92)
              .box(BLUE, 56, 58, 72, 74),
          new Doodle("ice cream")
              .path(BROWN, 30, 42, 50, 96, 70, 42, 30, 42)
              .arc(RED, 50, 28, 24, 23, 143, 397)
              .path(BROWN, 38, 42, 59, 70)
              .path(BROWN, 62, 42, 41, 70),
          new Doodle("ladder")
              .path(BROWN, 34, 4, 34, 96)
              .path(BROWN, 66, 4, 66, 96)
              .path(BROWN, 34, 18, 66, 18)
              .path(BROWN, 34, 34, 66, 34)
              .path(BROWN, 34, 50, 66, 50)
              .path(BROWN, 34, 66, 66, 66)
              .path(BROWN, 34, 82, 66, 82),
          new Doodle("moon")
              .arc(YELLOW, 55, 50, 40, 40, 60, 300)
              .arc(YELLOW, 75, 50, 36, 35, 270, 90),
          new Doodle("mountain")
              .path(BLACK, 2, 82, 38, 18, 60, 56, 72, 40, 98, 82)
              .path(BLUE, 28, 36, 34, 42, 39, 35, 44, 42, 48, 36)
              .path(GREEN, 2, 82, 98, 82),
          new Doodle("mushroom")
              .arc(RED, 50, 52, 42, 40, 180, 360)
              .path(RED, 92, 52, 8, 52)
              .path(BROWN, 40, 52, 36, 90, 64, 90, 60, 52)
              .circle(RED, 34, 36, 5)
              .circle(RED, 60, 30, 6),
          new Doodle("rainbow")
              .arc(RED, 50, 75, 48, 48, 180, 360)
              .arc(YELLOW, 50, 75, 42, 42, 180, 360)
              .arc(GREEN, 50, 75, 36, 36, 180, 360)
              .arc(BLUE, 50, 75, 30, 30, 180, 360)
              .arc(PURPLE, 50, 75, 24, 24, 180, 360),
          new Doodle("rocket")
              .path(BLACK, 38, 76, 36, 30, 50, 4, 64, 30, 62, 76, 38, 76)
              .circle(BLUE, 50, 38, 6)
              .path(RED, 37, 56, 22, 82, 38, 76)
              .path(RED, 63, 56, 78, 82, 62, 76)
              .path(YELLOW, 42, 78, 50, 97, 58, 78),
          new Doodle("sailboat")
              .path(BROWN, 12, 68, 88, 68, 74, 85, 26, 85, 12, 68)
              .path(BLACK, 48, 68, 48, 8)
              .path(RED, 48, 8, 80, 60, 48, 60)
              .path(BLUE, 2, 91, 18, 87, 34, 92, 50, 87, 66, 92, 82, 87, 98, 91),
          new Doodle("snowman")
              .circle(BLUE, 50, 76, 21)
              .circle(BLUE, 50, 42, 14)
              .circle(BLUE, 50, 19, 9)
              .box(BLACK, 44, 1, 56, 10)
              .path(RED, 51, 20, 63, 22)
              .path(BROWN, 36, 40, 18, 30)
              .path(BROWN, 64, 40, 82, 30),
          new Doodle("star")
              .path(
                  YELLOW, 50, 6, 61, 38, 95, 38, 68, 58, 78, 91, 50, 71, 22, 91, 32, 58, 5, 38, 39,
                  38, 50, 6),
          new Doodle("sun").circle(YELLOW, 50, 50, 22).rays(YELLOW, 50, 50, 28, 46, 12),
          new Doodle("tree")
              .path(BROWN, 44, 60, 42, 95, 58, 95, 56, 60)
              .arc(GREEN, 50, 33, 32, 28, 0, 360)
              .circle(RED, 38, 28, 3)
              .circle(RED, 62, 38, 3),
          new Doodle("truck")
              .box(BLUE, 4, 26, 64, 66)
              .path(RED, 64, 38, 84, 38, 96, 52, 96, 66, 64, 66)
              .circle(BLACK, 22, 72, 8)
              .circle(BLACK, 78, 72, 8),
          new Doodle("umbrella")
              .arc(PURPLE, 50, 45, 42, 36, 180, 360)
              .path(PURPLE, 92, 45, 8, 45)
              .path(BLACK, 50, 45, 50, 86)
              .arc(BLACK, 42, 86, 8, 8, 0, 180));

  private Doodles() {}

  static List<String> words() {
    List<String> words = new ArrayList<>();
    ALL.forEach(doodle -> words.add(doodle.word));
    return words;
  }
}
