// Cover pictures in the sizes that game sites ask for.

import { draw, drawIcon, inStudio, save } from "./studio";

const NAMES = { en: "Carrot Valley", ru: "Морковная долина" };
const SIZES = [
  [630, 500], // itch.io
  [800, 470], // Yandex Games
  [1280, 720],
];

const cover = (name: string) => `
  <svg viewBox="-30 -20 1060 690">
    <use href="#title-scene"/>
    <text x="500" y="620" text-anchor="middle" font-family="Carrot" font-size="104"
      fill="#ff9a3c" stroke-width="14" paint-order="stroke">${name}</text>
  </svg>`;

await inStudio(async (studio) => {
  await save("packages/covers/icon-512x512.png", await drawIcon(studio, 512));
  for (const [language, name] of Object.entries(NAMES)) {
    for (const [width, height] of SIZES) {
      const picture = await draw(studio, width, height, cover(name));
      await save(`packages/covers/cover-${language}-${width}x${height}.png`, picture);
    }
  }
});
