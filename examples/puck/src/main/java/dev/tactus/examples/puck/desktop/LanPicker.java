package dev.tactus.examples.puck.desktop;

import dev.tactus.client.JoinOptions;
import dev.tactus.examples.puck.rules.Puck;
import dev.tactus.examples.puck.rules.Rink;
import dev.tactus.examples.puck.rules.Steer;
import dev.tactus.examples.puck.server.PuckHost;
import dev.tactus.lan.Lan;
import dev.tactus.lan.LanGame;
import dev.tactus.lan.LanSession;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** A window that lists the games on the local network, and offers to host one. */
final class LanPicker {
  private final Lan lan;
  private final JFrame window = new JFrame("Puck on this network");
  private final JTextField name = new JTextField(JoinOptions.defaults().name(), 16);
  private final JPanel list = new JPanel(new GridLayout(0, 1, 0, 4));

  // The network's methods block, so Swing's thread only says which of them to call.
  private final BlockingQueue<Supplier<@Nullable LanSession<Rink, Steer>>> choice =
      new ArrayBlockingQueue<>(1);

  LanPicker(Lan lan) {
    this.lan = lan;
  }

  /** Waits until the player has hosted or joined a game, or returns null if the window closes. */
  @Nullable LanSession<Rink, Steer> pick() throws InterruptedException {
    SwingUtilities.invokeLater(this::open);
    try {
      List<LanGame> shown = null;
      while (true) {
        List<LanGame> games = lan.games(Puck.GAME);
        if (!games.equals(shown)) {
          shown = games;
          SwingUtilities.invokeLater(() -> show(games));
        }
        var chosen = choice.poll(1, TimeUnit.SECONDS);
        if (chosen != null) {
          return chosen.get();
        }
      }
    } finally {
      SwingUtilities.invokeLater(window::dispose);
    }
  }

  private void open() {
    var host = new JButton("Host a game");
    host.addActionListener(
        event -> {
          JoinOptions options = options();
          choice.offer(() -> lan.host(PuckHost.HOSTED, options.name(), options));
        });
    var top = new JPanel();
    top.add(new JLabel("Your name"));
    top.add(name);
    top.add(host);
    list.setBorder(BorderFactory.createEmptyBorder(10, 10, 10, 10));
    window.add(top, BorderLayout.NORTH);
    window.add(list, BorderLayout.CENTER);
    window.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    window.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            choice.offer(() -> null);
          }
        });
    show(List.of());
    window.setVisible(true);
  }

  private void show(List<LanGame> games) {
    list.removeAll();
    for (LanGame game : games) {
      String note = game.sameRules() ? game.players() + " of " + game.seats() : "another version";
      var join = new JButton("Join " + game.title() + " (" + note + ")");
      join.setEnabled(game.sameRules() && game.players() < game.seats());
      join.addActionListener(
          event -> {
            JoinOptions options = options();
            choice.offer(() -> lan.join(PuckHost.HOSTED, game, options));
          });
      list.add(join);
    }
    if (games.isEmpty()) {
      list.add(new JLabel("Looking for games…"));
    }
    window.pack();
  }

  private JoinOptions options() {
    return JoinOptions.defaults().withName(name.getText());
  }
}
