"""How the console says no."""


class Refusal(Exception):
    """A stable code for programs, and a sentence that a narrator can read aloud.

    `Game.require` raises the kind that a narrator may overrule. Raise one directly when going on
    would mean nothing, as with a character who doesn't exist or a step already answered.
    """

    def __init__(self, code: str, sentence: str, *, overrulable: bool = False) -> None:
        super().__init__(sentence)
        self.code = code
        self.sentence = sentence
        self.overrulable = overrulable
