"""The first start asks which language to speak."""

from dicebox.art import big
from dicebox.keys import NEXT, OK
from dicebox.table.settings import LANGUAGE
from dicebox.ui.screen import Screen
from dicebox.words.extras import LANGUAGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.ui.canvas import Canvas


class Language(Screen):
    name = "language"
    language = 1

    def press(self, key: int) -> None:
        if key == NEXT:
            self.language ^= 1
        elif key == OK:
            self.app.set(LANGUAGE, self.language)
            self.app.pop()

    def draw(self, canvas: "Canvas") -> None:
        for place, language in enumerate((1, 0)):
            x = 32 + 64 * place
            canvas.sprite(big.FLAGS[place], x - 16, 14)
            canvas.centre(LANGUAGES[language], 40, x)
            if language == self.language:
                canvas.ring(x - 29, 7, 58, 50)


SCREEN = Language
