"use strict";

const byName = new Intl.Collator("en", { numeric: true }).compare;

// Empty cells go last in both directions.
function sortBy(heading) {
  const ascending = heading.getAttribute("aria-sort") !== "ascending";
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
  const body = heading.closest("table").tBodies[0];
  const rows = [...body.rows].sort((first, second) => {
    const [a, b] = [first, second].map((row) => row.cells[heading.cellIndex]);
    if (!a.textContent || !b.textContent) return !a.textContent - !b.textContent;
    const order = a.dataset.value - b.dataset.value || byName(a.textContent, b.textContent);
    return ascending ? order : -order;
  });
  body.append(...rows);
}

// A text matches if it has every word of one of the parts between commas.
function matcher(query) {
  const parts = query.toLowerCase().split(",").map((part) => part.match(/\S+/g)).filter(Boolean);
  return (text) =>
    !parts.length || parts.some((words) => words.every((word) => text.toLowerCase().includes(word)));
}

function filter(query) {
  const matches = matcher(query);
  for (const table of document.querySelectorAll("table")) {
    const card = table.closest(".card");
    const title = card.querySelector("h3").textContent;
    const rows = [...table.tBodies[0].rows];
    for (const row of rows) {
      row.hidden = !matches([title, ...[...row.cells].map((cell) => cell.textContent)].join(" "));
    }
    card.querySelector(".no-match").hidden = rows.some((row) => !row.hidden);
  }
  for (const hint of document.querySelectorAll("svg title")) {
    const title = hint.closest(".card").querySelector("h3").textContent;
    hint.parentElement.classList.toggle("dimmed", !matches(`${title} ${hint.textContent}`));
  }
}

document.addEventListener("click", (event) => {
  const heading = event.target.closest("th");
  if (heading) sortBy(heading);
});
document.getElementById("filter").addEventListener("input", (event) => filter(event.target.value));
