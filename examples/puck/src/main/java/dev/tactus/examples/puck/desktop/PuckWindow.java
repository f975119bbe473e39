package dev.tactus.examples.puck.desktop;

import dev.tactus.client.ClientListener;
import dev.tactus.client.ClientStatus;
import dev.tactus.client.Frame;
import dev.tactus.client.GameClient;
import dev.tactus.client.Refusal;
import dev.tactus.engine.Phase;
import dev.tactus.examples.puck.rules.Rink;
import dev.tactus.examples.puck.rules.Steer;
import java.awt.BorderLayout;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** A window that plays one seat. Use it on Swing's thread. */
final class PuckWindow {
  private static final int FRAME_MILLIS = 16;
  private static final int REFUSAL_MILLIS = 3_000;

  private final GameClient<Rink, Steer> client;
  private final JFrame window = new JFrame("Puck");
  private final JLabel message = new JLabel();
  private final JButton rematch;
  private final ArrowKeys keys = new ArrowKeys();
  private final Timer timer = new Timer(FRAME_MILLIS, event -> refresh());
  private @Nullable Steer sent;
  private String refusalText = "";
  private int refusalFramesLeft;

  PuckWindow(GameClient<Rink, Steer> client) {
    this.client = client;
    rematch = button("Rematch", client::rematch);
  }

  JFrame open(Runnable onClosed) {
    var rink = new RinkPanel(client);
    keys.listenTo(rink);
    window.add(rink, BorderLayout.CENTER);
    window.add(bar(), BorderLayout.SOUTH);
    window.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
    window.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosed(WindowEvent event) {
            timer.stop();
            onClosed.run();
          }
        });
    client.addListener(
        new ClientListener<>() {
          @Override
          public void onRefused(Refusal refusal) {
            SwingUtilities.invokeLater(() -> showRefusal(refusal));
          }
        });
    window.pack();
    window.setVisible(true);
    timer.start();
    return window;
  }

  private JPanel bar() {
    var buttons = new JPanel();
    buttons.add(button("Add a bot", client::addBot));
    buttons.add(rematch);
    // Swing would take text that begins with <html> for markup.
    message.putClientProperty("html.disable", true);
    message.setBorder(BorderFactory.createEmptyBorder(0, 10, 0, 0));
    var bar = new JPanel(new BorderLayout());
    bar.add(message, BorderLayout.CENTER);
    bar.add(buttons, BorderLayout.EAST);
    return bar;
  }

  private static JButton button(String label, Runnable action) {
    var button = new JButton(label);
    button.setFocusable(false);
    button.addActionListener(event -> action.run());
    return button;
  }

  private void refresh() {
    Frame<Rink> frame = client.frame();
    Phase phase = frame == null ? Phase.WAITING : frame.current().phase();
    ClientStatus status = client.status();
    if (phase != Phase.RUNNING || !status.connected()) {
      sent = null;
    } else if (!keys.held().equals(sent)) {
      sent = keys.held();
      client.send(sent);
    }
    rematch.setEnabled(phase == Phase.FINISHED);
    if (frame == null || !status.detail().isEmpty()) {
      message.setText(status.detail());
    } else if (refusalFramesLeft > 0) {
      refusalFramesLeft--;
      message.setText(refusalText);
    } else {
      message.setText(describe(frame.current()));
    }
    window.setTitle("Puck: " + status.room());
    window.repaint();
  }

  private static String describe(Rink rink) {
    return switch (rink.phase()) {
      case WAITING -> "Waiting for an opponent.";
      case RUNNING -> "Steer the cross with the arrow keys. Five goals win.";
      case FINISHED -> outcome(rink);
    };
  }

  private static String outcome(Rink rink) {
    if (Math.max(rink.goals[0], rink.goals[1]) < Rink.GOALS_TO_WIN) {
      return "The match was forfeited: a team has left.";
    }
    return rink.goals[0] > rink.goals[1] ? "Red wins." : "Blue wins.";
  }

  private void showRefusal(Refusal refusal) {
    refusalText = refusal.reason();
    refusalFramesLeft = REFUSAL_MILLIS / FRAME_MILLIS;
  }
}
