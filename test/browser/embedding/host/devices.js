/**
 * Runs before a host page's scripts: a gamepad and an audio output in the test's hands. Intervals
 * fire only when the test says, so neither depends on the machine's speed.
 */
(() => {
  const intervals = new Map();
  const { setInterval, clearInterval } = window;
  window.setInterval = (callback) => {
    const id = setInterval(() => {}, 2 ** 30);
    intervals.set(id, callback);
    return id;
  };
  window.clearInterval = (id) => (intervals.delete(id), clearInterval(id));
  const fireIntervals = () => [...intervals.values()].forEach((callback) => callback());

  const BUTTONS = { a: 0, b: 1, select: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };
  let pad = null;
  // The first slot is empty, as it is once an earlier pad has been unplugged.
  navigator.getGamepads = () => [null, pad];
  window.gamepad = {
    plug(mapping = 'standard', axes = [0, 0, 0, 0]) {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      pad = { index: 1, mapping, axes, buttons };
      dispatchEvent(new Event('gamepadconnected'));
    },
    unplug() {
      pad = null;
      dispatchEvent(new Event('gamepaddisconnected'));
    },
    press(name) {
      for (const pressed of [true, false]) {
        pad.buttons[BUTTONS[name]].pressed = pressed;
        fireIntervals();
      }
    },
    lean(way) {
      pad.axes = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }[way] ?? [0, 0];
      fireIntervals();
    },
  };

  const contexts = [];
  const notes = [];
  const outputs = new WeakMap();
  let isTimePassing = false;

  window.AudioContext = class extends OfflineAudioContext {
    state = window.audio.isAllowed ? 'running' : 'suspended';
    currentTime = 0;
    constructor() {
      super(1, 1, 8000);
      contexts.push(this);
    }
    // It never settles, as a browser's may not.
    resume() {
      if (window.audio.isAllowed) this.state = 'running';
      return new Promise(() => {});
    }
    suspend = async () => void (this.state = 'suspended');
    close = async () => void (this.state = 'closed');
  };

  const { connect, disconnect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to) {
    outputs.set(this, to);
    return connect.call(this, to);
  };
  AudioNode.prototype.disconnect = function () {
    outputs.delete(this);
    disconnect.call(this);
  };
  const isWired = (node) =>
    node instanceof AudioDestinationNode || (!!node && isWired(outputs.get(node)));

  window.OscillatorNode = class extends OscillatorNode {
    stop(end) {
      notes.push({ node: this, end, isMusic: isTimePassing });
    }
  };

  const describe = ({ node, end }) => `${node.type} to ${end.toFixed(3)}`;
  window.audio = {
    isAllowed: true,
    states: () => contexts.map(({ state }) => state),
    interrupt: () => void (contexts.at(-1).state = 'interrupted'),
    /** Lets time pass, and returns the notes of music that were scheduled in it. */
    pass(seconds) {
      const from = notes.length;
      isTimePassing = true;
      for (let tenth = 0; tenth < seconds * 10; tenth++) {
        fireIntervals();
        for (const context of contexts) if (context.state === 'running') context.currentTime += 0.1;
      }
      isTimePassing = false;
      return notes.slice(from).map(describe);
    },
    /** How many notes have yet to end, and can reach the speaker. */
    ringing: () =>
      notes.filter(({ node, end }) => end > node.context.currentTime && isWired(node)).length,
    effects: () => notes.filter(({ isMusic }) => !isMusic).length,
  };
})();
