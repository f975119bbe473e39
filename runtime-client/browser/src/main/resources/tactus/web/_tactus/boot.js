// The first script of a game's page. It is ES5, so that any browser can say that it is too old.
(function () {
  var script = /** @type {HTMLScriptElement} */ (document.currentScript);
  var notice = document.body.appendChild(document.createElement('p'));
  notice.className = 'notice';
  notice.textContent = 'Loading…';

  window.tactus = {
    server: script.getAttribute('data-server'),
    status: function () {
      return {
        connected: false,
        player: null,
        confirmedTick: 0,
        predictedTick: 0,
        checkedTick: 0,
        checkedHash: null,
        desyncs: 0,
        transport: null
      };
    }
  };

  // A module with a struct type and a try_table.
  var probe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 2, 95, 0, 96, 0, 0, 3, 2, 1, 1, 10, 8, 1, 6, 0, 31, 64, 0, 11, 11];
  if (!window.WebAssembly || !WebAssembly.validate(new Uint8Array(probe))) {
    // Every browser on an iPhone or an iPad is the system's own. An iPad says that it is a Mac.
    var isIos = /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
    notice.textContent = isIos
      ? 'This device’s system is too old for this game. Update it to iOS 18.4 or later.'
      : 'This browser is too old for this game, which needs Chrome or Edge 137, Firefox 131 or Safari 18.4, or later.';
    return;
  }

  var page = document.createElement('script');
  page.type = 'module';
  page.src = script.getAttribute('data-main') || script.src.replace(/boot\.js.*$/, 'main.js');
  page.onerror = function () {
    notice.textContent = 'The page did not load. Check your connection and reload it.';
    // A proxy that hides the site's name makes the server refuse each request that has an Origin, as a POST does.
    var probing = new XMLHttpRequest();
    probing.open('POST', page.src);
    probing.responseType = 'json';
    probing.onload = function () {
      var error = probing.response && probing.response.error;
      if (/allowOrigin/.test(error)) notice.textContent = error;
    };
    probing.send();
  };
  document.body.appendChild(page);
})();
