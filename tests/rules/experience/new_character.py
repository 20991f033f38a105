"""A newcomer's choices, which spend the whole budget apart from the free points."""

EXACT = {
    "name": "Ana",
    "player": "Zoë",
    "clan": "ventrue",
    "physical": {"Quick": 2, "": 1},
    "social": {"": 7},
    "mental": {"": 5},
    "abilities": {"Leadership": 3, "dodge": 1, "Defense": 1},
    "disciplines": {"Dominate": 2, "Presence": 1},
    "backgrounds": {"Generation": 3},
    "influences": {"Police": 2},
    "added": {"conscience": 2, "self_control": 3, "courage": 2},
}
