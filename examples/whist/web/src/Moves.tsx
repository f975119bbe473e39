import { useState } from 'react';
import { Bid, type GameRoom, type Hand, Play, type RoomStatus, type Table } from 'whist';
import { cardName } from './Felt';
import { useEvent } from './room';

type Props = { room: GameRoom; table: Table; status: RoomStatus };

export function Waiting({ room, table, status }: Props) {
  const { players } = table.tactus;
  return (
    <section>
      {players.map((player) => <p key={player.id} className="waiting"><bdi>{player.name}</bdi></p>)}
      {status.host === status.player ? (
        <p className="row">
          <button id="start" disabled={players.length < 2} onClick={() => room.start()}>Deal</button>
          <button id="add-bot" disabled={players.length >= 4} onClick={() => room.addBot()}>Add a bot</button>
        </p>
      ) : <p>The host starts the match.</p>}
    </section>
  );
}

export function Moves({ room, table, status }: Props) {
  const [hand, setHand] = useState<Hand>({ cards: [] });
  useEvent(room, 'message', setHand);
  const myTurn = status.connected && table.chairs[table.turn]?.player === status.player;
  const led = table.trick[0]?.card.suit;
  const mustFollow = hand.cards.some(({ suit }) => suit === led);
  return (
    <section>
      <p className="row" id="hand">
        {hand.cards.map((card) => (
          <button
            key={cardName(card)}
            className={`card ${card.suit}`}
            disabled={!myTurn || table.stage !== 'PLAYING' || (mustFollow && card.suit !== led)}
            onClick={() => room.request(Play(card))}
          >
            {cardName(card)}
          </button>
        ))}
      </p>
      {myTurn && table.stage === 'BIDDING' && (
        <p className="row" id="bids">
          How many tricks will you take?
          {Array.from({ length: table.cards + 1 }, (_, tricks) => (
            <button key={tricks} onClick={() => room.send(Bid(tricks))}>{tricks}</button>
          ))}
        </p>
      )}
    </section>
  );
}
