package dev.tactus.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CameraTest {
  private final FakeContext context = new FakeContext();
  private final Camera camera = new Camera(1_000, 1_000);

  @BeforeEach
  void drawAFrame() {
    camera.draw(context.canvas, () -> {});
  }

  @Test
  void whatItLooksAtIsDrawnInTheMiddle() {
    camera.lookAt(300, 700);
    camera.draw(context.canvas, () -> {});

    assertThat(context.calls).contains("translate[-200.0, -650.0]");
    assertThat(camera.worldX(100)).isEqualTo(300);
    assertThat(camera.sees(405, 700, 10)).isTrue();
    assertThat(camera.sees(415, 700, 10)).isFalse();
  }

  @Test
  void itStopsAtTheEdgesOfTheWorld() {
    camera.drag(5_000, -5_000);

    assertThat(camera.worldX(0)).isZero();
    assertThat(camera.worldY(100)).isEqualTo(1_000);
  }

  @Test
  void aZoomKeepsWhatIsUnderThePointerThere() {
    camera.zoomAt(20, 30, 4);

    assertThat(camera.zoom()).isEqualTo(4);
    assertThat(camera.canvasX(420)).isEqualTo(20);
    assertThat(camera.canvasY(480)).isEqualTo(30);
  }

  @Test
  void itZoomsOutUntilTheWholeWorldShowsInTheMiddle() {
    camera.zoomAt(0, 0, 0.001);

    assertThat(camera.zoom()).isEqualTo(0.1);
    assertThat(camera.canvasX(500)).isEqualTo(100);
  }
}
