import { useEffect, useState } from 'react';
import { type JoinSettings, Options } from 'whist';
import { standings, tables } from './api';

const POLL_MILLIS = 1500;

/** Keeps the last answer while the server is away. */
function usePolled<T>(ask: () => Promise<T[]>): T[] {
  const [rows, setRows] = useState<T[]>([]);
  useEffect(() => {
    const poll = () => ask().then(setRows, console.warn);
    const timer = setInterval(poll, POLL_MILLIS);
    poll();
    return () => clearInterval(timer);
  }, [ask]);
  return rows;
}

export function Lobby({ onJoin, onSignOut }: { onJoin: (joining: JoinSettings) => void; onSignOut: () => void }) {
  const open = usePolled(tables);
  const best = usePolled(standings);
  const create = (form: FormData) =>
    onJoin({ seating: 'CREATE', room: String(form.get('room')), options: Options(Number(form.get('cards'))) });
  return (
    <>
      <h2>Tables</h2>
      {open.length === 0 && <p>Nobody is playing.</p>}
      {open.map((table) => {
        const spectator = !table.open || table.phase !== 'WAITING';
        return (
          <p key={table.name} className="row">
            <bdi>{table.name}</bdi>
            <small>{table.players} at the table, {table.options.cards} cards</small>
            <button className="join" onClick={() => onJoin({ seating: 'JOIN', room: table.name, spectator })}>
              {spectator ? 'Watch' : 'Join'}
            </button>
          </p>
        );
      })}
      <form action={create}>
        <label>Name of a new table <input name="room" maxLength={40} required /></label>
        <label>Cards in the first deal <input name="cards" type="number" min={1} max={12} defaultValue={5} required /></label>
        <button id="create">Open it</button>
      </form>
      <h2>Standings</h2>
      <table id="standings">
        <thead><tr><th>Member</th><th>Played</th><th>Won</th><th>Points</th></tr></thead>
        <tbody>
          {best.map((row) => <tr key={row.name}><td>{row.name}</td><td>{row.played}</td><td>{row.won}</td><td>{row.points}</td></tr>)}
        </tbody>
      </table>
      <button className="quiet" onClick={onSignOut}>Sign out</button>
    </>
  );
}
