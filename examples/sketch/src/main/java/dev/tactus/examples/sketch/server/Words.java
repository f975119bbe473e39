package dev.tactus.examples.sketch.server;

import java.util.List;

/** The things to draw, and what comes close to one. */
final class Words {
  /** More than the bots know. */
  static final List<String> FOR_PEOPLE =
      List.of(
          """
          airplane,ambulance,anchor,backpack,banana,basket,battery,beach,beard,bicycle,bottle,\
          bridge,broom,bucket,butterfly,café,camel,camera,campfire,carrot,castle,caterpillar,\
          chair,cheese,chimney,compass,crocodile,dinosaur,dolphin,dragon,elephant,feather,fence,\
          fire truck,flamingo,football,fountain,ghost,giraffe,guitar,hamburger,hammer,hedgehog,\
          helicopter,hot dog,hourglass,igloo,island,jellyfish,kangaroo,keyboard,lemon,\
          light bulb,lighthouse,lightning,lollipop,magnet,mermaid,microphone,monkey,necklace,\
          octopus,parachute,pencil,penguin,piano,pillow,piñata,pineapple,pirate,pizza,popcorn,\
          pumpkin,pyramid,rabbit,robot,sandwich,scarecrow,scissors,shark,sheep,shovel,skateboard,\
          skeleton,snail,snake,spider,spoon,strawberry,submarine,suitcase,sword,teapot,telescope,\
          toothbrush,tornado,tractor,train,treasure,trumpet,turtle,unicorn,vampire,volcano,\
          waterfall,watermelon,whale,windmill,wizard,zebra\
          """
              .split(",", -1));

  private static final int LONGEST_SHORT_WORD = 4;

  private Words() {}

  /** Returns whether a wrong guess would give the word away: a slip, a plural or a part of it. */
  static boolean areClose(String guess, String word) {
    if (guess.contains(word) || (guess.length() >= LONGEST_SHORT_WORD && word.contains(guess))) {
      return true;
    }
    int shorter = Math.min(guess.length(), word.length());
    int head = 0;
    while (head < shorter && guess.charAt(head) == word.charAt(head)) {
      head++;
    }
    int tail = 0;
    while (head + tail < shorter
        && guess.charAt(guess.length() - 1 - tail) == word.charAt(word.length() - 1 - tail)) {
      tail++;
    }
    int differing = Math.max(guess.length(), word.length()) - head - tail;
    return differing <= (word.length() > LONGEST_SHORT_WORD ? 2 : 1);
  }
}
