/** About how long a stream takes to notice a loss. Sending the packet again then takes a round trip. */
const LOSS_NOTICED_MILLIS = 60;

/** @param {AddedFaults} added */
const oneWayMillis = (added) => (added.latencyMillis + Math.random() * added.jitterMillis) / 2;

/** @param {AddedFaults} added */
const isLost = (added) => 100 * Math.random() < added.lossPercent;

/**
 * Runs actions in order, each as late as a stream with the `added` faults would deliver it.
 * @param {AddedFaults} added @returns {(action: () => unknown) => void}
 */
export function delayLine(added) {
  /** @type {Promise<void> | null} */
  let last = null;
  return (action) => {
    const millis = oneWayMillis(added) + (isLost(added) ? LOSS_NOTICED_MILLIS + added.latencyMillis : 0);
    if (millis === 0 && last === null) return void action();
    const due = new Promise((resolve) => setTimeout(resolve, millis));
    const mine = (last = Promise.all([last, due]).then(() => {
      if (last === mine) last = null;
      action();
    }));
  };
}

/** Runs an action as a datagram would arrive: late, out of order or never. @param {AddedFaults} added @param {() => unknown} action */
export function carryDatagram(added, action) {
  const millis = oneWayMillis(added);
  if (isLost(added)) return;
  if (millis === 0) action();
  else setTimeout(action, millis);
}
