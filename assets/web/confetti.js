import { animate, html, isStill } from "./dom.js";

/**
 * Small squares, falling over an element.
 * @param {HTMLElement} over
 */
export async function confetti(over) {
  if (isStill()) return;
  const pieces = Array.from({ length: 60 }, (_, piece) => html("i", { class: `seat-${piece % 5}` }));
  const sky = over.appendChild(html("div", { class: "confetti" }, ...pieces));
  const falls = pieces.map((piece) => {
    piece.style.left = `${Math.random() * 100}%`;
    const end = {
      translate: `${Math.random() * 80 - 40}px ${over.clientHeight + 40}px`,
      rotate: `${Math.random() * 2 - 1}turn`,
    };
    return animate(piece, [{}, end], { duration: 1800, delay: Math.random() * 1200, easing: "ease-in" });
  });
  await Promise.all(falls);
  sky.remove();
}
