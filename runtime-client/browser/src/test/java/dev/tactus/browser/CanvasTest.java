package dev.tactus.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class CanvasTest {
  private final FakeContext context = new FakeContext();
  private final Canvas canvas = context.canvas;

  @Test
  void aTextIsCutToFitAndNeverInsideACharacter() {
    assertThat(canvas.fit("Ada", 10, 30)).isEqualTo("Ada");
    assertThat(canvas.fit("Wolfeschlegelstein", 10, 60)).isEqualTo("Wolfe…");
    assertThat(canvas.fit("🐍🐍🐍🐍", 10, 60)).isEqualTo("🐍🐍…");
    assertThat(canvas.fit("Ada", 10, -1)).isEqualTo("…");
  }

  @Test
  void aLabelStaysOnTheCanvasUnlessTheOriginHasMoved() {
    canvas.label("W".repeat(64), 195, -20, 10, "red");
    canvas.at(50, 50, 0, () -> canvas.label("Ada", 0, 0, 10, "red"));

    assertThat(context.calls)
        .contains("fillText[WWWWWWWW…, 150.0, 10.0]", "fillText[Ada, 0.0, 0.0]");
  }

  @Test
  void anImageThatThePageDoesNotKnowNamesTheFix() {
    Image sprite = Image.file("tiles.png").sprite(1, 0, 16, 16);

    assertThatThrownBy(() -> canvas.image(sprite, 0, 0, 16, 16))
        .hasMessage("The image tiles.png has not loaded. Pass it to GamePage.images.");
  }
}
