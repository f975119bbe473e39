import { useEffect, useState } from 'react';
import { connect, followTab, type GameRoom, type JoinSettings, type RoomEvents, type Table } from 'whist';
import { server } from './api';

/** Joins for as long as the component is mounted. The seat is the account's, so a reload finds it again. */
export function useRoom(token: string, joining: JoinSettings): GameRoom | Error | null {
  const [outcome, setOutcome] = useState<GameRoom | Error | null>(null);
  useEffect(() => {
    const unmounted = new AbortController();
    const { signal } = unmounted;
    connect(server, { ...joining, token, signal }).then(
      (room) => {
        signal.addEventListener('abort', () => room.disconnect());
        if (!joining.spectator) sessionStorage.setItem('room', room.status().room);
        followTab(room);
        setOutcome(room);
      },
      (error: Error) => signal.aborted || setOutcome(error),
    );
    return () => unmounted.abort();
  }, [token, joining]);
  return outcome;
}

/** `listener` must keep its identity between renders, as a state's setter does. */
export function useEvent<E extends keyof RoomEvents>(room: GameRoom, event: E, listener: (news: RoomEvents[E]) => void) {
  useEffect(() => room.on(event, listener), [room, event, listener]);
}

/** Gives the predicted state. It is the same object until it changes, and React renders only then. */
export function useTable(room: GameRoom): Table {
  const [table, setTable] = useState(() => room.confirmedState());
  useEffect(() => {
    let request = requestAnimationFrame(function show() {
      setTable(room.frame()?.current ?? room.confirmedState());
      request = requestAnimationFrame(show);
    });
    return () => cancelAnimationFrame(request);
  }, [room]);
  return table;
}
