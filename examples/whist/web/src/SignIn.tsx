import { useState } from 'react';
import { signIn } from './api';

export function SignIn({ onToken }: { onToken: (token: string) => void }) {
  const [problem, setProblem] = useState('');
  const submit = (form: FormData) => signIn(form).then(onToken, (error: Error) => setProblem(error.message));
  return (
    <form action={submit}>
      <p>Sign in, or become a member by choosing a new name.</p>
      <label>Name <input name="name" autoComplete="username" required /></label>
      <label>Password <input name="password" type="password" autoComplete="current-password" minLength={8} required /></label>
      <button id="sign-in">Sign in</button>
      <p role="alert">{problem}</p>
    </form>
  );
}
