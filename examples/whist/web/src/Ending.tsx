import { useState } from 'react';
import { type GameReplay, type GameRoom, openReplay, type Table } from 'whist';
import { replayOf } from './api';
import { Felt } from './Felt';

type Props = { room: GameRoom; table: Table; token: string; onProblem: (problem: string) => void };

export function Ending({ room, table, token, onProblem }: Props) {
  const [replay, setReplay] = useState<GameReplay | null>(null);
  const { player, room: name } = room.status();
  const winners = table.chairs.filter((chair) => table.tactus.result?.winners.includes(chair.player));
  const asked = table.tactus.players.find(({ id }) => id === player)?.wantsRematch;
  const review = () => replayOf(name, token).then(openReplay).then(setReplay, (error: Error) => onProblem(error.message));
  return (
    <section>
      <h2 id="result">Won by {winners.map((chair) => chair.name).join(' and ')}</h2>
      <p className="row">
        {player !== null && <button id="rematch" disabled={asked} onClick={() => room.rematch()}>Play again</button>}
        <button id="review" onClick={review}>Review the play</button>
      </p>
      {replay && <Review replay={replay} />}
    </section>
  );
}

function Review({ replay }: { replay: GameReplay }) {
  const [table, setTable] = useState(() => replay.frame().current);
  function seek(position: number) {
    replay.seek(position);
    setTable(replay.frame().current);
  }
  return (
    <div id="replay">
      <input type="range" aria-label="Time" max={replay.ticks} defaultValue={0} onChange={({ target }) => seek(target.valueAsNumber)} />
      <Felt table={table} me={null} />
    </div>
  );
}
