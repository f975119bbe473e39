package frozen.auction.server;

import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import dev.tactus.room.HostedGame;
import dev.tactus.room.Referee;
import dev.tactus.room.RefereeContext;
import frozen.auction.rules.Auction;
import frozen.auction.rules.Auction.Call;
import frozen.auction.rules.Auction.Whisper;
import frozen.auction.rules.Hall;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Sells a lot once every player has bid for it. */
public final class Auctioneer implements Referee<Hall, Envelopes> {
  public static final HostedGame<Hall, Auction.Say> HOSTED =
      HostedGame.of(Auction.GAME).withReferee(EnvelopesCodec.INSTANCE, new Auctioneer());

  @Override
  public void onTick(RefereeContext<Hall, Envelopes> room) {
    int lot = room.state().sales.size();
    if (room.state().phase() != Phase.WAITING && room.secrets().worths.size() == lot) {
      int worth = 10 + room.random().nextInt(1000);
      room.secrets().worths.add(worth);
      for (Player player : room.state().players()) {
        room.tell(player.id(), new Whisper.Appraisal(lot, worth + player.id().value()));
      }
    }
  }

  @Override
  public void onRequest(RefereeContext<Hall, Envelopes> room, PlayerId sender, Request request) {
    Envelopes secrets = room.secrets();
    int lot = room.state().sales.size();
    int amount = ((Auction.Bid) request).amount();
    InvalidEvent.require(secrets.worths.size() > lot, "Wait for the next lot.");
    InvalidEvent.require(secrets.bids.putIfAbsent(sender, amount) == null, "You have bid.");
    room.tell(sender, new Whisper.Receipt(List.of(lot, amount)));
    room.issue(new Call.Sealed(sender));
    if (secrets.bids.size() == room.state().players().size()) {
      var best = Collections.max(secrets.bids.entrySet(), Map.Entry.comparingByValue());
      room.issue(new Call.Sold(best.getKey(), best.getValue(), secrets.worths.get(lot)));
      secrets.bids.clear();
      room.wakeAt(room.state().tick() + 2);
    }
  }
}
