package dev.tactus.examples.sketch.server;

import java.util.List;

/** More things to draw than the bots know. */
final class Words {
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

  private Words() {}
}
