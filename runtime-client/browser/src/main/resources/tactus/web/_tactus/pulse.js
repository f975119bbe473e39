// A worker. Browsers slow a hidden page's own timers to one a minute, but not a worker's.
setInterval(() => postMessage(0), 250);
