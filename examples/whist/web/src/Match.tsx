import { useEffect, useState } from 'react';
import type { GameRoom, JoinSettings } from 'whist';
import { Ending } from './Ending';
import { Felt } from './Felt';
import { Moves, Waiting } from './Moves';
import { useEvent, useRoom, useTable } from './room';
import { playSound } from './sounds';

type Props = { token: string; onLeave: () => void };

export function Match({ token, joining, onLeave }: Props & { joining: JoinSettings }) {
  const room = useRoom(token, joining);
  if (room && !(room instanceof Error)) return <Seated room={room} token={token} onLeave={onLeave} />;
  return (
    <>
      <p role="alert">{room ? room.message : 'Joining…'}</p>
      <button className="quiet" onClick={onLeave}>Back to the lobby</button>
    </>
  );
}

function Seated({ room, token, onLeave }: Props & { room: GameRoom }) {
  const table = useTable(room);
  const [status, setStatus] = useState(() => room.status());
  const [problem, setProblem] = useState('');
  useEvent(room, 'status', setStatus);
  useEffect(() => room.on('refused', ({ reason }) => setProblem(reason)), [room]);
  useEffect(() => room.on('accepted', () => setProblem('')), [room]);
  useEffect(() => room.on('effect', (effect) => playSound(effect, room.status().player)), [room]);

  function leave() {
    room.leave();
    onLeave();
  }

  const { phase } = table.tactus;
  return (
    <>
      <p className="row">
        <b><bdi>{status.room}</bdi></b>
        <small id="link" data-state={status.state} data-desyncs={status.desyncs}>{status.detail || 'Connected'}</small>
        <button id="leave" className="quiet" onClick={leave}>Leave</button>
      </p>
      {phase === 'WAITING' ? <Waiting room={room} table={table} status={status} /> : <Felt table={table} me={status.player} />}
      {phase === 'RUNNING' && <Moves room={room} table={table} status={status} />}
      {phase === 'FINISHED' && <Ending room={room} table={table} token={token} onProblem={setProblem} />}
      <p role="alert">{problem}</p>
    </>
  );
}
