// The line to the laptop. Each new stream starts with the whole present, so coming back needs no memory.

const SILENCE_MS = 12000; // the laptop beats every five seconds
const RETRY_MS = 1000;
const PATIENCE_MS = 6000;

let language = "";

function request(path, options) {
  const address = new URL(path, location);
  address.searchParams.set("lang", language);
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  return fetch(address, { ...options, signal: giveUp.signal });
}

// Null if the laptop does not answer.
export function read(path) {
  return request(path).then((reply) => (reply.ok ? reply.json() : null)).catch(() => null);
}

// It is never sent again: the player sees the present, and decides.
export function send(tap) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(tap) };
  return request("/tap", options).then((reply) => reply.json()).catch(() => null);
}

// `onTrouble` hears "lost", "shut_out", a reason in words, or "" once the link is back.
export function connect(onParts, onTrouble) {
  let stream, timer;

  function after(delay, then) {
    clearTimeout(timer);
    timer = setTimeout(then, delay);
  }

  function open() {
    stream?.close();
    stream = new EventSource(`/events?lang=${language}`);
    stream.onmessage = (message) => {
      after(SILENCE_MS, failed);
      onParts(JSON.parse(message.data));
      onTrouble("");
    };
    stream.onerror = failed;
    after(PATIENCE_MS, failed);
  }

  async function failed() {
    const lost = stream;
    lost.close();
    clearTimeout(timer);
    onTrouble("lost", true);
    const reply = await request("/knock").catch(() => null);
    const full = reply?.ok && (await reply.json().catch(() => ({}))).full;
    if (stream !== lost) return;
    const refused = reply?.status === 403 ? "shut_out" : full;
    onTrouble(refused || "lost");
    after(refused ? PATIENCE_MS : RETRY_MS, open);
  }

  addEventListener("online", open);
  addEventListener("offline", failed);
  addEventListener("pageshow", (event) => event.persisted && open());
  document.addEventListener("visibilitychange", () => document.hidden || open());
  return (code) => {
    language = code;
    open();
  };
}
