import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import type { JoinSettings } from 'whist';
import { Lobby } from './Lobby';
import { Match } from './Match';
import { SignIn } from './SignIn';

/** The tab remembers the token and the table, so that a reload comes back to both. */
function App() {
  const [token, setToken] = useState(sessionStorage.getItem('token'));
  const [joining, setJoining] = useState<JoinSettings | null>(() => {
    const room = sessionStorage.getItem('room');
    return room ? { room, seating: 'JOIN' } : null;
  });

  function signIn(given: string) {
    sessionStorage.setItem('token', given);
    setToken(given);
  }

  function signOut() {
    sessionStorage.clear();
    setJoining(null);
    setToken(null);
  }

  function leave() {
    sessionStorage.removeItem('room');
    setJoining(null);
  }

  if (!token) return <SignIn onToken={signIn} />;
  if (!joining) return <Lobby onJoin={setJoining} onSignOut={signOut} />;
  return <Match token={token} joining={joining} onLeave={leave} />;
}

createRoot(document.querySelector('main')!).render(
  <StrictMode>
    <h1>The whist club</h1>
    <App />
  </StrictMode>,
);
