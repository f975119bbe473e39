import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { JSDOM } from 'jsdom';
import { PAGE } from './page.js';

function noticeOfOld(userAgent, maxTouchPoints) {
  const { window } = new JSDOM(`<body><script>${readFileSync(new URL('boot.js', PAGE), 'utf8')}</script>`, {
    runScripts: 'dangerously',
    beforeParse(early) {
      Object.defineProperty(early, 'navigator', { value: { userAgent, maxTouchPoints } });
      early.WebAssembly = { validate: () => false };
    },
  });
  return window.document.querySelector('.notice').textContent;
}

test('an old browser is told which versions will do', () => {
  assert.match(noticeOfOld('Mozilla/5.0 (Macintosh) Safari', 0), /Chrome or Edge 137, Firefox 131 or Safari 18.4/);
});

test('an old iPhone or iPad is told to update its system, and of no other browser', () => {
  for (const agent of ['Mozilla/5.0 (iPhone) CriOS', 'Mozilla/5.0 (Macintosh) Safari']) {
    assert.match(noticeOfOld(agent, 5), /iOS 18.4/);
    assert.doesNotMatch(noticeOfOld(agent, 5), /Chrome|Firefox|browser/);
  }
});
