// Cover pictures in the sizes that game sites ask for.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../tests/support/server";
import { draw, drawIcon, inStudio, save } from "./studio";

const SIZES = [
  [630, 500], // itch.io
  [800, 470], // Yandex Games
  [1280, 720],
];

/** The land reaches past the view on all sides, so it fills a cover of any shape. */
const cover = (name: string) => `
  <svg viewBox="-30 -190 1060 790" overflow="visible">
    <path d="M-400-400H1400V200H-400" fill="#c4e9f5" stroke="none"/>
    <use href="#horizon" x="500" y="200"/>
    <use href="#sky-sun" x="90" y="50"/>
    <use href="#sky-cloud" x="900" y="30"/>
    ${[-150, -30, 1030, 1150].map((x, i) => `<use href="#${i % 2 ? "apple-tree" : "fir"}" x="${x}" y="330"/>`).join("")}
    <use href="#title-scene"/>
    <g transform="translate(500 470)scale(1.9)" color="#f0776c" stroke-width="2">
      <use href="#basket-back"/>
      ${[-32, 32, -16, 16, 0].map((x) => `<use href="#carrot" transform="translate(${x} -10)rotate(${x / 2})"/>`).join("")}
      <use href="#basket-front"/>
    </g>
    ${[-160, 60, 940, 1160].map((x) => `<use href="#leaves" x="${x}" y="590"/>`).join("")}
    <text x="500" y="-56" text-anchor="middle" font-family="Carrot" font-size="${name.length > 13 ? 100 : 132}"
      fill="#c8490d" stroke="#fff" stroke-width="18" paint-order="stroke">${name}</text>
  </svg>`;

await inStudio(async (studio) => {
  await save("packages/covers/icon-512x512.png", await drawIcon(studio, 512));
  for (const language of ["en", "ru"]) {
    const name = readFileSync(join(ROOT, "static", "name", `${language}.txt`), "utf8").trim();
    for (const [width, height] of SIZES) {
      const picture = await draw(studio, width, height, cover(name));
      await save(`packages/covers/cover-${language}-${width}x${height}.png`, picture);
    }
  }
});
