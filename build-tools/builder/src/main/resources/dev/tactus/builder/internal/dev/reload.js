const POLL_MILLIS = 50;

async function latest() {
  // The server is away while it restarts.
  const response = await fetch(new URL('build.txt', import.meta.url), { cache: 'no-store' }).catch(() => null);
  const [build, ...problem] = response?.ok ? (await response.text().catch(() => '')).split('\n') : [];
  return { build, problem: problem.join('\n') };
}

async function watch() {
  const notice = document.createElement('pre');
  notice.id = 'build-problem';
  notice.style.cssText =
    'position: fixed; inset: auto 0 0; z-index: 1000; box-sizing: border-box; width: 100%; max-height: 40vh; overflow: auto; ' +
    'margin: 0; padding: 16px; border: 0; background: #3b0d12; color: #ffd7d9; white-space: pre-wrap';
  let shown;
  for (;;) {
    const { build, problem } = await latest();
    shown ||= build;
    if (build && build !== shown) {
      shown = build;
      // A page of frames may reload only those.
      if (dispatchEvent(new Event('tactus-rebuilt', { cancelable: true }))) return location.reload();
    }
    if (!problem) {
      notice.remove();
    } else {
      // Behind a modal dialog, it would be dimmed and could not be scrolled.
      const holder = document.querySelector('dialog:modal') ?? document.body;
      if (notice.textContent !== problem) notice.textContent = problem;
      if (notice.parentElement !== holder) holder.append(notice);
    }
    await new Promise((resume) => setTimeout(resume, POLL_MILLIS));
  }
}

// Frames are reloaded with the page that holds them.
if (window === top) watch();
