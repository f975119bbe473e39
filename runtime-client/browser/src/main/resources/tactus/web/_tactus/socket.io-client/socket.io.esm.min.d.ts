// What socket-io.js uses of the bundle beside this file.

export interface Socket {
  on(event: 'connect' | 'disconnect', listener: () => void): void;
  on(event: 'connect_error', listener: (error: { description: number }) => void): void;
  on(event: 't', listener: (text: string) => void): void;
  emit(event: 't', text: string): void;
  disconnect(): void;
}

export function io(origin: string, options: object): Socket;
