package dev.tactus.http.internal;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DownloadsTest {
  private static final int MIB = 1 << 20;

  private final Downloads downloads = new Downloads(128 * MIB);

  @Test
  void oneAddressLeavesMemoryForOthersButAllTogetherStayWithinAnEighthOfTheHeap() {
    var places = new ArrayList<Downloads.Place>();
    for (String address : List.of("a", "b")) {
      for (int count = 0; count < Downloads.MOST_PER_ADDRESS; count++) {
        places.add(downloads.enter(address));
        places.get(places.size() - 1).hold(MIB);
      }
      assertThatThrownBy(() -> downloads.enter(address)).hasMessageContaining("This address");
    }
    Downloads.Place late = downloads.enter("c");
    assertThatThrownBy(() -> late.hold(MIB)).hasMessageContaining("other replays");

    places.get(0).close();
    places.get(0).close();
    late.hold(MIB);
    assertThatThrownBy(() -> downloads.enter("a").hold(1)).hasMessageContaining("other replays");
  }

  @Test
  void aDownloadOfLargeStatesGoesAloneAndHoldsUpNoSmallOne() {
    Downloads.Place large = downloads.enter("a");
    large.hold(30 * MIB);
    Downloads.Place second = downloads.enter("b");

    assertThatThrownBy(() -> second.hold(30 * MIB)).hasMessageContaining("other replays");
    downloads.enter("c").hold(MIB);
    large.close();
    second.hold(30 * MIB);
  }
}
