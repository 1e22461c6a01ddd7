// The socket to the demo, whose other end is tab.py.

import { emit, word } from "./state.js";

const RETRY_MS = 2000;
const waiting = new Map();
let socket;
let lastId = 0;

/** `onOpen` is called again after a lost connection comes back, as when a laptop wakes. */
export function connect(onOpen, onNews, onClose) {
  socket = new WebSocket(new URL("socket", location.href.replace(/^http/, "ws")));
  socket.onopen = onOpen;
  socket.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    onNews(news);
    waiting.get(news.id)?.(news.reply);
  };
  socket.onclose = () => {
    for (const finish of waiting.values()) finish({ failure: "stopped" });
    onClose();
    setTimeout(connect, RETRY_MS, onOpen, onNews, onClose);
  };
}

/** Resolves once the bot has answered and the page shows its answer. */
export function request(kind, details = {}) {
  if (socket.readyState !== WebSocket.OPEN) return Promise.resolve({ failure: "stopped" });
  const id = ++lastId;
  socket.send(JSON.stringify({ id, kind, ...details }));
  document.body.dataset.busy = "";
  return new Promise((resolve) => {
    waiting.set(id, (reply) => {
      waiting.delete(id);
      if (!waiting.size) delete document.body.dataset.busy;
      resolve(reply);
    });
  });
}

/** A request of the person's own, whose failure is told to them. Resolves to whether it worked. */
export async function act(kind, details = {}) {
  emit("notice", "");
  emit("acted", { kind, message: details.message });
  const reply = await request(kind, details);
  if (reply.failure) emit("notice", word(reply.failure));
  if (reply.modal) emit("modal", reply.modal);
  return !reply.failure;
}
