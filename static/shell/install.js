// Finds out whether, and how, the game can be put on the home screen.
/* exported watchInstalling, promptToInstall */

/** @type {WindowEventMap["beforeinstallprompt"] | undefined} */
let installOffer;

/** @param {(news: News) => void} announce */
function watchInstalling(announce) {
  if (navigator.standalone || matchMedia("(display-mode: standalone)").matches) {
    announce("installed");
  }
  // Safari on a Mac has the flag too, but no Share sheet with "Add to Home Screen".
  if (navigator.standalone === false && navigator.maxTouchPoints > 0) announce("install-by-hand");

  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner would ask the child; the game asks behind the adults' door.
    event.preventDefault();
    installOffer = event;
    announce("installable");
  });
  addEventListener("appinstalled", () => announce("installed"));
}

function promptToInstall() {
  if (installOffer) installOffer.prompt().catch(console.warn);
}
