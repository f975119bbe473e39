import type { Card, PlayerId, Suit, Table } from 'whist';

const SYMBOLS: Record<Suit, string> = { SPADES: '♠', HEARTS: '♥', CLUBS: '♣', DIAMONDS: '♦' };

export const cardName = ({ suit, rank }: Card) => `${['J', 'Q', 'K', 'A'][rank - 11] ?? rank}${SYMBOLS[suit]}`;

/** What everyone can see: the players, and the trick between them. */
export function Felt({ table, me }: { table: Table; me: PlayerId | null }) {
  const running = table.tactus.phase === 'RUNNING';
  return (
    <section id="felt">
      {running && <p>{table.cards} {table.cards === 1 ? 'card' : 'cards'} each. Trumps: {table.trumps.toLowerCase()}.</p>}
      <div className="row">
        {table.chairs.map((chair, at) => {
          const card = table.trick.find((laid) => laid.chair === at)?.card;
          const away = table.tactus.players.find(({ id }) => id === chair.player)?.away;
          return (
            <div key={chair.player} className={running && at === table.turn ? 'chair turn' : 'chair'}>
              <b><bdi>{chair.name}</bdi>{chair.player === me && ' (you)'}{away && ' (away)'}</b>
              <span className={card ? `card ${card.suit}` : 'card none'}>{card && cardName(card)}</span>
              <small>{chair.bid === null ? 'No bid yet' : `Bid ${chair.bid}, took ${chair.tricks}`}</small>
              <span><span className="score">{chair.score}</span> points</span>
            </div>
          );
        })}
      </div>
    </section>
  );
}
