
// Added to simcord's script, which loses the end of the channel whenever a picture loads.
{
  const view = document.getElementById("channel-timeline");
  const list = document.getElementById("channel-message-list");
  const atEnd = () => view.scrollHeight - view.scrollTop - view.clientHeight < 40;
  let following = true;
  let scrollingUntil = 0;
  let awaitingAnswer = false;
  let lastId = null;

  // Only the reader's own scrolling leaves the end.
  const byHand = () => { scrollingUntil = performance.now() + 500; awaitingAnswer = false; };
  view.addEventListener("wheel", byHand, { passive: true });
  view.addEventListener("touchmove", byHand, { passive: true });
  view.addEventListener("pointerdown", (event) => { if (event.target === view) byHand(); });
  document.addEventListener("keydown", (event) => {
    if (["PageUp", "PageDown", "ArrowUp", "ArrowDown", "Home", "End", "Tab"].includes(event.key)) byHand();
  });
  view.addEventListener("scroll", () => {
    if (performance.now() < scrollingUntil) {
      byHand();
      following = atEnd();
    } else if (atEnd()) following = true;
  }, { passive: true });

  // The answer to a click on an old post, or to a command, comes at the end.
  const acted = () => { awaitingAnswer = true; scrollingUntil = 0; };
  list.addEventListener("click", acted, true);
  document.getElementById("channel-composer").addEventListener("keydown", acted, true);
  document.getElementById("viewer-picker").addEventListener("change", () => { acted(); following = true; });
  document.getElementById("history-older").addEventListener("click", () => { following = false; });

  const follow = () => {
    const id = list.lastElementChild?.dataset.messageId;
    if (id !== lastId && awaitingAnswer) following = true;
    lastId = id;
    if (following && performance.now() > scrollingUntil) view.scrollTop = view.scrollHeight;
  };
  new ResizeObserver(follow).observe(list);
  setInterval(follow, 200);
}
