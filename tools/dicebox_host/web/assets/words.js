// The page's own text. What the box says is the firmware's business.

const WORDS = {
  en: {
    name: "English",
    next: "NEXT",
    ok: "OK",
    roll: "ROLL",
    back: "BACK",
    enter: "Enter",
    space: "Space",
    glass: "The box's screen",
    fullScreen: "Full screen",
    help: "Help",
    close: "Close",
    licences: "Licences",
    what: "A dice box for the doll game and a referee for the Royal Game of Ur. This page runs the same program as the real box, and needs no internet.",
    nextDoes: "Go to the next choice",
    okDoes: "Choose. When the screen shows a bar, keep it down",
    rollDoes: "Roll the dice",
    backDoes: "Go back, or open the game's menu",
    kept: "Games are kept in this browser, on this computer, and go nowhere else.",
    unsaved: "This browser will not save. You can play, but closing or reloading the page loses the game.",
    elsewhere: "The box is now open in another tab. Your game carries on there.",
    playHere: "Play here",
    cannotStart: "The box cannot start in this browser. Open the page in a recent Chrome, Edge, Firefox or Safari.",
    stopped: "The box has stopped. Start it again to return to the saved game.",
    again: "Start again",
  },
  fr: {
    name: "Français",
    next: "SUITE",
    ok: "OK",
    roll: "LANCER",
    back: "RETOUR",
    enter: "Entrée",
    space: "Espace",
    glass: "L’écran de la boîte",
    fullScreen: "Plein écran",
    help: "Aide",
    close: "Fermer",
    licences: "Licences",
    what: "Une boîte à dés pour le jeu des poupées et un arbitre pour le jeu royal d’Ur. Cette page fait tourner le même programme que la vraie boîte, sans Internet.",
    nextDoes: "Passer au choix suivant",
    okDoes: "Choisir. Quand l’écran montre une barre, rester appuyé",
    rollDoes: "Lancer les dés",
    backDoes: "Revenir, ou ouvrir le menu de la partie",
    kept: "Les parties restent dans ce navigateur, sur cet ordinateur, et ne sont envoyées nulle part.",
    unsaved: "Ce navigateur refuse d’enregistrer. Vous pouvez jouer, mais fermer ou recharger la page efface la partie.",
    elsewhere: "La boîte est maintenant ouverte dans un autre onglet. Votre partie continue là-bas.",
    playHere: "Jouer ici",
    cannotStart: "La boîte ne peut pas démarrer dans ce navigateur. Ouvrez la page avec une version récente de Chrome, Edge, Firefox ou Safari.",
    stopped: "La boîte s’est arrêtée. Redémarrez-la pour retrouver la partie enregistrée.",
    again: "Redémarrer",
  },
};

class Speech {
  constructor(chosen) {
    const wishes = [chosen, ...navigator.languages.map((tag) => tag.slice(0, 2))];
    this.use(wishes.find((code) => Object.keys(WORDS).includes(code)) ?? "en");
  }

  get other() {
    return this.language === "fr" ? "en" : "fr";
  }

  use(language) {
    this.language = document.documentElement.lang = language;
    for (const element of document.querySelectorAll("[data-text]")) {
      this.say(element, element.dataset.text);
    }
    for (const element of document.querySelectorAll("[data-name]")) {
      const name = WORDS[language][element.dataset.name];
      element.setAttribute("aria-label", name);
      if (element.matches("button")) element.title = name;
    }
    const button = document.getElementById("language");
    button.lang = this.other;
    button.setAttribute("aria-label", WORDS[this.other].name);
    button.firstElementChild.textContent = WORDS[this.other].name;
  }

  // Put a text in an element, and keep it translated from now on. "" empties it.
  say(element, text) {
    const words = text && WORDS[this.language][text];
    element.dataset.text = text;
    if (element.textContent !== words) element.textContent = words; // or it is read out again
  }
}
