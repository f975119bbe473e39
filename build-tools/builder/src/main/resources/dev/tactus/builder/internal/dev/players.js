const [form] = document.forms;
const [game] = form.getElementsByTagName('select');
const [players, room] = form.getElementsByTagName('input');
const [newMatch] = form.getElementsByTagName('button');
const chosen = new URLSearchParams(location.search);

for (const name of (await (await fetch('games.txt')).text()).split('\n')) {
  game.add(new Option(name, name, false, name === chosen.get('game')));
}
players.value = chosen.get('players') ?? players.value;
room.value = chosen.get('room') ?? room.value;
form.addEventListener('change', () => form.requestSubmit());
newMatch.addEventListener('click', () => {
  room.value = `dev-${Date.now().toString(36)}`;
  form.requestSubmit();
});
addEventListener('tactus-rebuilt', (event) => {
  event.preventDefault();
  for (const frame of document.getElementsByTagName('iframe')) frame.contentWindow?.location.reload();
});

const count = Math.min(Math.max(players.valueAsNumber || 1, Number(players.min)), Number(players.max));
for (let number = 1; number <= count; number++) {
  const frame = document.createElement('iframe');
  // Frames share their tab's storage, so a page keeps its seat under its frame's name.
  frame.name = frame.title = `Player ${number}`;
  frame.src = `../${game.value}/?${new URLSearchParams({ room: room.value, name: frame.name })}`;
  frame.addEventListener('load', () => {
    for (const type of ['focus', 'blur']) {
      frame.contentWindow?.addEventListener(type, () => frame.classList.toggle('focused', type === 'focus'));
    }
    if (number === 1) frame.contentWindow?.focus();
  });
  document.querySelector('main')?.append(frame);
}
