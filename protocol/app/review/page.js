"use strict";

// A viewer steps through one match. Each row of its list holds a template of its board and verdict.
class Viewer {
  constructor(section) {
    this.section = section;
    this.rows = [...section.querySelectorAll(".move")];
    this.show(0);
    section.addEventListener("click", event => this.click(event));
    const graph = this.part("graph");
    const seek = event => {
      const box = graph.getBoundingClientRect();
      if (event.buttons) this.show(Math.floor((event.clientX - box.left) / box.width * this.rows.length));
    };
    graph.addEventListener("pointerdown", seek);
    graph.addEventListener("pointermove", seek);
  }

  part(name) { return this.section.querySelector("." + name); }

  show(index) {
    this.rows[this.index]?.removeAttribute("aria-current");
    this.index = Math.max(0, Math.min(index, this.rows.length - 1));
    const row = this.rows[this.index], list = this.part("list");
    const contentOf = row => row.querySelector("template").content.cloneNode(true).children;
    const [board, verdict] = contentOf(row);
    // A board that came before is drawn only there.
    this.part("board").replaceChildren(board.dataset.same ? contentOf(this.rows[board.dataset.same])[0] : board);
    this.part("now").replaceChildren(verdict);
    this.part("cursor").style.left = (this.index + 0.5) * 100 / this.rows.length + "%";
    row.setAttribute("aria-current", "true");
    list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
  }

  // step goes to the next or previous "move", "mistake" or "game", as in "+move".
  step(name) {
    const direction = name[0] === "+" ? 1 : -1;
    const wanted = {
      move: () => true,
      mistake: row => row.classList.length > 1,
      game: row => !row.previousElementSibling.classList.contains("move"),
    }[name.slice(1)];
    for (let i = this.index + direction; this.rows[i]; i += direction) {
      if (wanted(this.rows[i])) return this.show(i);
    }
  }

  click(event) {
    const target = event.target.closest("[data-go], [data-step]");
    if (!target) return;
    if (target.dataset.step) return this.step(target.dataset.step);
    this.show(Number(target.dataset.go));
    if (!target.closest(".viewer")) this.reveal();
  }

  reveal() { this.part("viewer").scrollIntoView({ block: "nearest" }); }

  // distance is how far the match is from the middle of the window.
  distance() {
    const box = this.section.getBoundingClientRect(), middle = innerHeight / 2;
    return Math.max(box.top - middle, middle - box.bottom, 0);
  }
}

const viewers = [...document.querySelectorAll(".match")].filter(match => match.querySelector(".move")).map(match => new Viewer(match));
const keys = { ArrowLeft: "-move", ArrowRight: "+move", p: "-mistake", n: "+mistake", P: "-mistake", N: "+mistake", "[": "-game", "]": "+game" };

addEventListener("keydown", event => {
  // Many keyboards need AltGr for the brackets, and Windows reports that as Ctrl and Alt.
  const shortcut = event.metaKey || event.ctrlKey !== event.altKey && !"[]".includes(event.key);
  if (!keys[event.key] || shortcut || !viewers.length) return;
  event.preventDefault();
  const viewer = viewers.reduce((nearest, other) => other.distance() < nearest.distance() ? other : nearest);
  viewer.step(keys[event.key]);
  viewer.reveal();
});
