// The first script of a game's page. It is ES5, so that any browser can say that it is too old.
(function () {
  var script = /** @type {HTMLScriptElement} */ (document.currentScript);
  var notice = document.body.appendChild(document.createElement('p'));
  notice.className = 'notice';
  notice.textContent = 'Loading…';

  window.tactus = {
    tooOld:
      'This browser is too old for this game, which needs WebAssembly with garbage collection. ' +
      'Update it, or use a current Chrome, Edge or Firefox.',
    status: function () {
      return {
        connected: false,
        player: null,
        confirmedTick: 0,
        predictedTick: 0,
        checkedTick: 0,
        checkedHash: null,
        desyncs: 0
      };
    }
  };

  // A module whose only content is an empty struct type.
  var probe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0];
  if (!window.WebAssembly || !WebAssembly.validate(new Uint8Array(probe))) {
    notice.textContent = window.tactus.tooOld;
    return;
  }

  var page = document.createElement('script');
  page.type = 'module';
  page.src = script.getAttribute('data-main') || script.src.replace(/boot\.js.*$/, 'main.js');
  page.onerror = function () {
    notice.textContent = 'The page did not load. Check your connection and reload it.';
  };
  document.body.appendChild(page);
})();
