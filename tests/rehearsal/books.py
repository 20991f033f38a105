"""What the screens say differently under each book. The night itself is the same."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Book:
    key: str
    title: str
    defence: str
    """The ability that cancels a retest of Brawl."""
    second_retest: str
    """What Ana calls once her first has been cancelled."""
    brawl_left: int
    """Her dots after that."""
    barred_call: str
    """The retest by a Discipline, which Bo lacks."""
    blade: str
    """What a Thug carries."""
    rounds: tuple[int, ...]
    """How many of the standard brawl's attacks fall in each round."""
    hit: str
    """What is said of one of that brawl's hits."""
    wounds: int
    """From three of them."""
    award: str
    """One that the XP grid offers."""


HOUSE = Book(
    key="house",
    title="House rules",
    defence="Defense",
    second_retest="Retest 1 Brawl",
    brawl_left=2,
    barred_call="Discipline",
    blade="Dagger",
    rounds=(23,),
    hit="takes 1 lethal (from 2 bashing)",
    wounds=3,
    award="Heroism",
)
LAWS = Book(
    key="laws_1999",
    title="Laws of the Night",
    defence="Dodge",
    second_retest="Might Free; no more after it",
    brawl_left=3,
    barred_call="Might",
    blade="Knife",
    # Celerity gives two extra actions at most, so ten fighters run out of turns after 16.
    rounds=(16, 7),
    hit="takes 2 lethal",
    wounds=6,
    award="Fine play",
)
BOOKS = {book.key: book for book in (HOUSE, LAWS)}
