"""Translates the language of `tests/scenes/` into commands and look-ups. It holds no rule."""

from larp.rules.challenge.record import Seat
from larp.rules.challenge.steps import total_for
from larp.rules.characters.totals import total_of
from larp.rules.characters.traits import traits_left
from larp.rules.characters.turn_order import turns_of_round
from larp.rules.characters.virtues import virtue_now
from larp.rules.model.fight import Fight
from larp.rules.model.items import Category
from larp.rules.model.sheet import Virtue
from larp.rules.rulesets.laws_1999.bands import band_of

CAST_KEYS = {
    *("kind", "generation", "physical", "social", "mental", "blood", "willpower"),
    *("conscience", "self_control", "courage", "abilities", "disciplines"),
    *("discipline_retests", "ambidextrous", "main_hand", "off_hand"),
    *("negative", "morality", "track"),
}
ITEM_KEYS = {"traits", "category", "skill", "damage", "type", "pocket", "wooden", "fast", "negative"}

# A step's command, and the keys that it may have.
STEPS = {
    "challenge": (
        "open_challenge",
        "by category ability against against_category against_ability difficulty difficulty_retests",
    ),
    "throw": ("throw", "result signs declare"),
    "retest": ("retest", "by level fake ability"),
    "cancel": ("cancel", "by fake ability"),
    "accept": ("accept", "resilience resistance"),
    "relent": ("relent", "by resilience resistance"),
    "refresh": ("refresh", "by ability category"),
    "call_negative": ("call_negative", "by trait"),
    "spend": ("spend", "by blood willpower"),
    "gain": ("gain", "by blood willpower"),
    "boost": ("boost", "by blood"),
    "end_scene": ("end_scene", ""),
    "undo": ("undo", ""),
    "attack": ("attack", "by against ability category surprise shot against_ability"),
    "grapple": ("grapple", "by against action ability against_ability"),
    "stake": ("stake", "by against"),
    "damage": ("deal_damage", "to amount type resilience resistance"),
    "heal": ("heal", "by type amount forced"),
    "frenzy_test": ("frenzy_test", "by kind difficulty meets"),
    "burn_virtue": ("burn_virtue", "by"),
    "drug": ("dose", "to name"),
    "wait": (None, "minutes"),
    "dawn": ("set_daylight", ""),
    "dusk": ("set_daylight", ""),
    "fight": ("start_fight", "cast"),
    "next_round": ("next_round", ""),
    "declare": ("declare", "by category"),
    "celerity": ("use_celerity", "by"),
}
ANSWER_A_PROMPT = {"throw", "retest", "cancel", "accept", "relent", "burn_virtue", "call_negative"}
RENAMED = {"type": "harm", "name": "drug", "negative": "negative_traits", "morality": "humanity"}
NOTHING = "none"
"""An id that names nothing, so that it is the product that refuses a step with no challenge or fight."""


def require_known(keys, known, where):
    unknown = set(keys) - set(known)
    assert not unknown, f"Unknown in {where}: {sorted(unknown)}"


class SceneRunner:
    def __init__(self, table):
        self.table = table
        self.ids = {}

    def run(self, scene):
        require_known(scene, {"scene", "rules", "settings", "cast", "steps"}, "the scene")
        if book := scene.get("rules"):
            self.table.book(book)
        if settings := scene.get("settings"):
            self.table.settings(**{name: by_rating(value) for name, value in settings.items()})
        self.table.open_night()
        for name, sheet in scene["cast"].items():
            self.ids[name] = self.table.add(str(name), **self._sheet(sheet or {}))
        for number, step in enumerate(scene["steps"], 1):
            try:
                self._expect(**step) if "expect" in step else self._do(**step)
            except Exception as error:
                error.add_note(f"At step {number}: {step}\nThe log ends: {self.table.log[-5:]}")
                raise

    def _sheet(self, given):
        require_known(given, CAST_KEYS, "the cast")
        sheet = {RENAMED.get(key, key): value for key, value in given.items()}
        for hand in ("main_hand", "off_hand"):
            if item := sheet.get(hand):
                require_known(item, ITEM_KEYS, hand)
                sheet[hand] = {"name": f"{hand} item"} | {RENAMED.get(key, key): item[key] for key in item}
        return sheet

    # Steps

    def _do(self, do, refused=False, **given):
        require_known([do], STEPS, "the steps")
        command, keys = STEPS[do]
        require_known(given, keys.split(), do)
        if command is None:
            assert not refused, "Nothing can refuse a wait."
            self.table.wait(given["minutes"])
        elif refused:
            self._be_refused(command, self._fields(do, given))
        else:
            self.table.do(command, **self._fields(do, given))

    def _be_refused(self, command, fields):
        before = self.table.state()
        with self.table.refused():
            answer = self.table.send(command, **fields)
            # A slip in the scene is turned away too, but before any rule has been asked.
            assert answer.code != "malformed", f"It is malformed, not against the rules: {answer.sentence}"
            answer.or_raise()
        assert self.table.state() == before

    def _fields(self, do, given):
        fields = {RENAMED.get(key, key): value for key, value in given.items()}
        for key in {"by", "against", "to"} & set(fields):
            fields[key] = self.ids[fields[key]]
        if do in ANSWER_A_PROMPT:
            challenge = self.table.challenge
            fields |= {
                "challenge": challenge.id if challenge else NOTHING,
                "prompt": challenge.prompt if challenge else 0,
            }
            if do == "burn_virtue":
                fields.setdefault("by", challenge.challenger.character if challenge else NOTHING)
        if soak := {test: fields.pop(test) for test in ("resilience", "resistance") if test in fields}:
            fields["soak"] = soak
        if "declare" in fields:
            fields["declare"] = {self.ids[name]: number for name, number in fields["declare"].items()}
        match do:
            case "frenzy_test":
                fields["cast"] = [fields.pop("by")]
            case "dawn" | "dusk":
                fields["daylight"] = do == "dawn"
            case "fight":
                fields = {"cast": [self.ids[name] for name in fields["cast"]], "apart": False}
            case "next_round":
                fight = self._fight()
                fields = {"fight": fight.id if fight else NOTHING, "round": fight.round if fight else 0}
        return fields

    def _fight(self):
        return next(reversed(self.table.game.all(Fight)), None)

    # Expectations

    def _expect(self, expect, **wanted):
        if expect == "challenge":
            facts = self._challenge_facts(wanted)
        elif expect == "fight":
            facts = {
                "order": [self._name(turn.owner) for turn in turns_of_round(self.table.game, self._fight())]
            }
        else:
            facts = self._character_facts(self.table[self.ids[expect]], wanted)
        require_known(wanted, facts, f"what is expected of {expect}")
        assert {key: facts[key] for key in wanted} == wanted

    def _name(self, id):
        return next(name for name, known in self.ids.items() if known == id)

    def _challenge_facts(self, wanted):
        challenge = self.table.challenge
        assert challenge, "There has been no challenge."
        names = {seat: self._name(side.character) for seat, side in zip(Seat, challenge.sides, strict=False)}
        totals = {name: total_for(self.table.game, challenge, seat) for seat, name in names.items()}
        risked = {self._name(side.character): side.bid and side.bid.risked for side in challenge.sides}
        return {
            "waiting": challenge.waiting.value,
            "leader": challenge.leader and names.get(challenge.leader, "environment"),
            "totals": {name: totals[name] and totals[name].value for name in wanted.get("totals", ())},
            "at_risk": {name: risked[name] for name in wanted.get("at_risk", ())},
            "difficulty": challenge.difficulty,
        }

    def _character_facts(self, character, wanted):
        wounds = character.wounds
        return {
            "blood": character.blood,
            "willpower": character.willpower,
            "abilities": {skill: character.dots_left(skill) for skill in wanted.get("abilities", ())},
            **{category.value: total_of(self.table.game, character, category).value for category in Category},
            **{virtue.value: virtue_now(character, virtue) for virtue in Virtue},
            "wounds": [wounds.bashing, wounds.lethal, wounds.aggravated],
            "traits": {name: traits_left(character, Category(name)) for name in wanted.get("traits", ())},
            "band": band_of(self.table.game.rules, character).value,
            "state": character.state.value,
            "frenzy": character.frenzy and character.frenzy.value,
            "grappling": sorted(self._name(grip.other) for grip in character.grips),
            "prone": character.prone,
            "pinned": character.pinned,
            "armed": character.sheet.main_hand is not None,
            "steps": character.steps,
            "drugs": sorted(effect.name.lower() for effect in character.effects if effect.is_drug),
        }


def by_rating(setting):
    """A scene may give a number for each rating as a plain list, from rating 1."""
    is_numbers = isinstance(setting, list) and all(isinstance(number, int) for number in setting)
    return dict(enumerate(setting, 1)) if is_numbers else setting
