// Finds out whether, and how, the game can be put on the home screen.
/* exported keepManifestInPageLanguage, promptToInstall, watchInstalling */

/** @type {WindowEventMap["beforeinstallprompt"] | undefined} */
let installOffer;

/** @param {(news: InstallNews) => void} announce */
function watchInstalling(announce) {
  if (navigator.standalone || matchMedia("(display-mode: standalone)").matches) {
    announce("installed");
  }
  // Safari on a Mac has the flag too, but no Share sheet with "Add to Home Screen".
  if (navigator.standalone === false && navigator.maxTouchPoints > 0) announce("install-by-hand");

  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner would ask the child; the game asks on the adults' page.
    event.preventDefault();
    installOffer = event;
    announce("installable");
  });
  addEventListener("appinstalled", () => announce("installed"));
}

function promptToInstall() {
  if (installOffer) installOffer.prompt().catch(console.warn);
}

/** The installed app is named by the manifest, or on iOS by a meta tag. */
function keepManifestInPageLanguage() {
  const root = document.documentElement;
  const link = /** @type {Element} */ (document.querySelector("link[rel=manifest]"));
  const meta = /** @type {Element} */ (document.querySelector("[name=apple-mobile-web-app-title]"));
  new MutationObserver(() => {
    const manifest = FILES.manifests[root.lang];
    if (!manifest || link.getAttribute("href") === manifest.file) return;
    link.setAttribute("href", manifest.file);
    meta.setAttribute("content", manifest.title);
  }).observe(root, { attributeFilter: ["lang"] });
}
