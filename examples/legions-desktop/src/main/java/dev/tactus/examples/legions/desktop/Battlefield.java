package dev.tactus.examples.legions.desktop;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.tactus.client.ClientListener;
import dev.tactus.client.ClientStatus;
import dev.tactus.client.Frame;
import dev.tactus.client.Refusal;
import dev.tactus.engine.Effect;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Result;
import dev.tactus.examples.legions.rules.Army;
import dev.tactus.examples.legions.rules.Campaign;
import dev.tactus.examples.legions.rules.March;
import dev.tactus.examples.legions.rules.Province;
import dev.tactus.examples.legions.rules.Tidings;
import dev.tactus.jvm.TactusClient;

/** The game's loop. All of it, the listener included, runs on libGDX's thread. */
@SuppressWarnings("NullAway.Init") // OpenGL is not there before create.
final class Battlefield extends ApplicationAdapter implements ClientListener<Campaign> {
  static final int SIDE = Province.SIZE * Painter.SQUARE;

  private final TactusClient<Campaign, March> client;
  private final Viewport viewport = new FitViewport(SIDE, SIDE);
  private final Orders orders = new Orders(viewport);
  private Painter painter;
  private String news = "Drag a box around your banners, and click where they should march.";

  Battlefield(TactusClient<Campaign, March> client) {
    this.client = client;
  }

  @Override
  public void create() {
    painter = new Painter(viewport.getCamera());
    Gdx.input.setInputProcessor(orders);
    client.addListener(this, Gdx.app::postRunnable);
  }

  @Override
  public void resize(int width, int height) {
    viewport.update(width, height, true);
  }

  @Override
  public void render() {
    ScreenUtils.clear(Color.BLACK);
    Frame<Campaign> frame = client.frame();
    if (frame != null) {
      orders.carryOut(frame.current().armyOf(frame.me()), client::send);
      painter.paint(frame, orders, caption(frame));
    }
    if (Gdx.input.isKeyJustPressed(Input.Keys.R)) {
      client.rematch();
    } else if (Gdx.input.isKeyJustPressed(Input.Keys.ESCAPE)) {
      Gdx.app.exit();
    }
  }

  @Override
  public void onConfirmedEffect(Effect effect) {
    if (effect instanceof Tidings tidings) {
      news =
          (tidings.side() == 0 ? "West" : "East")
              + (tidings.kind() == Tidings.Kind.FORT_TAKEN ? " took a fort." : " lost a cohort.");
    }
  }

  @Override
  public void onRefused(Refusal refusal) {
    news = refusal.reason();
  }

  private String caption(Frame<Campaign> frame) {
    Campaign campaign = frame.current();
    ClientStatus status = client.status();
    Result result = campaign.result();
    Army mine = campaign.armyOf(frame.me());
    if (!status.connected()) {
      return status.detail();
    } else if (result != null) {
      boolean won = mine != null && result.winners().contains(mine.general);
      return (won ? "You won." : result.winners().isEmpty() ? "A draw." : "You lost.")
          + " R asks for a rematch, and Escape leaves.";
    }
    return campaign.phase() == Phase.WAITING ? "Waiting for an opponent." : news;
  }

  @Override
  public void dispose() {
    painter.dispose();
  }
}
