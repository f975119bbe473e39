package dev.tactus.examples.puck.desktop;

import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_D;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_UP;
import static java.awt.event.KeyEvent.VK_W;

import dev.tactus.examples.puck.rules.Steer;
import java.awt.Component;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.HashSet;
import java.util.Set;

/** Tracks the direction that is held with the arrow keys or WASD. */
final class ArrowKeys extends KeyAdapter {
  private final Set<Integer> down = new HashSet<>();

  void listenTo(Component component) {
    component.addKeyListener(this);
    component.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusLost(FocusEvent event) {
            down.clear();
          }
        });
  }

  Steer held() {
    return new Steer(
        either(VK_RIGHT, VK_D) - either(VK_LEFT, VK_A),
        either(VK_DOWN, VK_S) - either(VK_UP, VK_W));
  }

  @Override
  public void keyPressed(KeyEvent event) {
    down.add(event.getKeyCode());
  }

  @Override
  public void keyReleased(KeyEvent event) {
    down.remove(event.getKeyCode());
  }

  private int either(int key, int other) {
    return down.contains(key) || down.contains(other) ? 1 : 0;
  }
}
