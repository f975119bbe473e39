package frozen.auction.rules;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.Setup;
import frozen.auction.rules.Auction.Call;
import frozen.auction.rules.Auction.Say;

final class Bookkeeping implements Engine<Hall, Say> {
  @Override
  public void setUp(Hall hall, Setup setup) {
    hall.terms = setup.options(Auction.Terms.class);
  }

  @Override
  public void handle(Hall hall, Event<Say> event) {
    hall.chat.add(event.input().text());
  }

  @Override
  public void handleServerEvent(Hall hall, ServerEvent event) {
    if (event instanceof RoomEvent.Joined joined) {
      hall.purses.put(joined.player(), hall.terms.purse());
    } else if (event instanceof Call.Sealed) {
      hall.sealedBids++;
    } else if (event instanceof Call.Sold sold) {
      hall.purses.merge(sold.buyer(), sold.worth() - sold.price(), Integer::sum);
      hall.sales.add(sold);
      hall.sealedBids = 0;
    }
  }

  @Override
  public void update(Hall hall) {
    hall.sleep();
  }
}
