package dev.tactus.archetype;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.driver.Page;
import java.io.IOException;
import java.util.List;

/** The development loop's page of two players. */
record SideBySide(Page page, NewGame game) {
  private static final String BOTH = "[frames[0], frames[1]]";

  /** Notes the time by the page's clock, so that asking for it costs the measure nothing. */
  private static final String NOTE_WHEN_BOTH_ARE_BACK =
      """
      void (async () => {
        const both = () => [frames[0], frames[1]];
        both().forEach(frame => (frame.stale = true));
        window.backAt = 0;
        while (!both().every(frame => !frame.stale && frame.tactus?.status().connected)) {
          await new Promise(resume => setTimeout(resume, 20));
        }
        window.backAt = Date.now();
      })()\
      """;

  void awaitPlaying() {
    page.await(
        "frames.length === 2 && " + BOTH + ".every(frame => frame.tactus.status().checkedHash)");
  }

  interface Edit {
    void save() throws IOException;
  }

  /** Changes a rule, checks that the same match plays on, and returns how long that took. */
  long millisToPlayOn(String before, String after) throws IOException {
    return millisToPlayOn(() -> game.editRules(before, after));
  }

  long millisToPlayOn(Edit edit) throws IOException {
    awaitPlaying();
    Object seats = ofBoth("player");
    Object tick = page.eval("frames[0].tactus.status().confirmedTick");
    page.eval(NOTE_WHEN_BOTH_ARE_BACK);
    edit.save();
    long savedMillis = System.currentTimeMillis();
    long backMillis = ((Number) page.await("window.backAt")).longValue();

    assertThat(page.eval("frames[0].tactus.status().confirmedTick >= arguments[0]", tick))
        .isEqualTo(true);
    assertThat(ofBoth("player")).isEqualTo(seats);
    awaitPlaying();
    assertThat(ofBoth("desyncs")).isEqualTo(List.of(0L, 0L));
    return backMillis - savedMillis;
  }

  private Object ofBoth(String field) {
    return page.eval(BOTH + ".map(frame => frame.tactus.status()[arguments[0]])", field);
  }
}
