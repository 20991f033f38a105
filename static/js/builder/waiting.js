// @ts-check
/** A draft that has been sent shows staff's answer as soon as there is one. */

const ASK_EVERY_MS = 3000;

setInterval(async () => {
  // A phone that is off the Wi-Fi for a moment just asks again.
  const asked = fetch(`${location.pathname}/stage`, { headers: { Accept: "application/json" } });
  const answer = await asked.then((response) => response.json()).catch(() => null);
  if (answer && answer.stage !== "sent") location.reload();
}, ASK_EVERY_MS);

export {};
