import type { Options, TactusPhase } from 'whist';

export type OpenTable = { name: string; phase: TactusPhase; players: number; seats: number; open: boolean; options: Options };
export type Standing = { name: string; played: number; won: number; points: number };

async function ask(address: string, settings?: RequestInit): Promise<Response> {
  const response = await fetch(address, settings);
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

const json = async <T>(address: string, settings?: RequestInit): Promise<T> => (await ask(address, settings)).json();

/** The address of the Tactus server, which is on another origin. */
export const server = await json<string>('/api/server');

export const signIn = (form: FormData) => json<string>('/api/sign-in', { method: 'POST', body: JSON.stringify(Object.fromEntries(form)) });

export const standings = () => json<Standing[]>('/api/standings');

export const tables = () => json<OpenTable[]>(`${server}/api/rooms?game=whist`);

export async function replayOf(room: string, token: string): Promise<Blob> {
  const query = new URLSearchParams({ game: 'whist', room });
  return (await ask(`${server}/api/replay?${query}`, { headers: { Authorization: `Bearer ${token}` } })).blob();
}
