- scene: A grapple that is lost holds nobody, and its actions need one
  cast: {Ana: {}, Bo: {}}
  steps:
    - {do: grapple, by: Ana, against: Bo, action: start}
    - {do: throw, result: lose}
    - {do: accept}
    - {expect: Ana, grappling: [], physical: 5}
    - {do: grapple, by: Ana, against: Bo, action: bite, refused: true}
    - {do: grapple, by: Ana, against: Bo, action: shiv, refused: true}
    - {do: grapple, by: Bo, against: Ana, action: break, refused: true}

- scene: Cancelling holds the defender to that skill as well
  cast: {Ana: {abilities: {Athletics: 3}}, Bo: {abilities: {Defense: 1, Athletics: 2}}}
  steps:
    - {do: grapple, by: Ana, against: Bo, action: start}
    - {do: throw, result: lose}
    - {do: retest, by: Ana, level: skill}
    - {do: cancel, by: Bo, ability: Athletics}
    - {do: retest, by: Ana, level: skill}
    - {do: cancel, by: Bo, ability: Defense, refused: true}
    - {do: cancel, by: Bo}
    - {expect: Bo, abilities: {Defense: 1, Athletics: 0}}
    - {expect: Ana, abilities: {Athletics: 1}}

- scene: Those in a grapple start nothing else, but test virtues and can be attacked
  cast: {Ana: {}, Bo: {}, Cy: {}}
  steps:
    - {do: grapple, by: Ana, against: Bo, action: start}
    - {do: relent, by: Bo}
    - {do: challenge, by: Ana, against: Bo, category: social, ability: Intimidation, refused: true}
    - {do: challenge, by: Bo, difficulty: 5, category: mental, ability: Occult, refused: true}
    - {do: grapple, by: Ana, against: Cy, action: start, refused: true}
    - {do: grapple, by: Ana, against: Cy, action: shiv, refused: true}
    - {do: frenzy_test, by: Bo, kind: rage, difficulty: 3}
    - {do: throw, result: tie}
    - {do: accept}
    - {do: attack, by: Cy, against: Ana, ability: Brawl}
    - {expect: challenge, totals: {Cy: 5, Ana: 3}}

- scene: The grapple penalty comes off after the cap, and stops at nothing
  cast:
    Ana: {physical: 10, conscience: 2, self_control: 2, courage: 2}
    Bo: {kind: mortal, physical: 1}
  steps:
    - {do: dawn}
    - {do: grapple, by: Ana, against: Bo, action: start}
    - {do: relent, by: Bo}
    - {expect: Ana, physical: 4}
    - {expect: Bo, physical: 0}

- scene: A mortal has no fangs to bite or feed with
  cast: {Ana: {}, Bo: {kind: mortal}}
  steps:
    - {do: grapple, by: Bo, against: Ana, action: start}
    - {do: relent, by: Ana}
    - {do: grapple, by: Bo, against: Ana, action: bite, refused: true}
    - {do: grapple, by: Bo, against: Ana, action: feed, refused: true}
    - {do: grapple, by: Ana, against: Bo, action: bite}
    - {do: relent, by: Bo}
    - {expect: Bo, wounds: [0, 0, 1], blood: 10}

- scene: Feeding takes three at most, and no more than the victim has
  cast: {Ana: {blood: 1}, Bo: {blood: 4}}
  steps:
    - {do: grapple, by: Ana, against: Bo, action: start}
    - {do: relent, by: Bo}
    - {do: grapple, by: Ana, against: Bo, action: feed}
    - {do: relent, by: Bo}
    - {expect: Ana, blood: 4}
    - {do: grapple, by: Ana, against: Bo, action: feed}
    - {do: relent, by: Bo}
    - {expect: Ana, blood: 5}
    - {expect: Bo, blood: 0, wounds: [0, 0, 0], state: up}

- scene: A bite is retested with Brawl, a move with Athletics, and both are met with Defense
  cast: {Ana: {abilities: {Brawl: 1, Athletics: 1}}, Bo: {abilities: {Defense: 2, Athletics: 2}}}
  steps:
    - {do: grapple, by: Ana, against: Bo, action: start}
    - {do: relent, by: Bo}
    - {do: grapple, by: Ana, against: Bo, action: bite}
    - {do: throw, result: lose}
    - {do: retest, by: Ana, level: skill}
    - {do: cancel, by: Bo}
    - {do: accept}
    - {expect: Ana, abilities: {Brawl: 0, Athletics: 1}}
    - {do: grapple, by: Ana, against: Bo, action: move}
    - {do: throw, result: win}
    - {do: retest, by: Bo, level: skill}
    - {do: cancel, by: Ana}
    - {do: accept}
    - {expect: Ana, abilities: {Athletics: 0}}
    - {expect: Bo, abilities: {Defense: 0, Athletics: 2}, grappling: [Ana], wounds: [0, 0, 0]}

- scene: A break is resisted with Athletics, and changes nothing if it fails
  cast: {Ana: {abilities: {Defense: 2, Athletics: 1}}, Bo: {}}
  steps:
    - {do: grapple, by: Ana, against: Bo, action: start}
    - {do: relent, by: Bo}
    - {do: grapple, by: Bo, against: Ana, action: break}
    - {do: throw, result: win}
    - {do: retest, by: Ana, level: skill}
    - {do: throw, result: lose}
    - {do: accept}
    - {expect: Ana, abilities: {Defense: 2, Athletics: 0}, grappling: [Bo]}

- scene: Only whoever put a target down may pin, and a throw ends only that grapple
  cast: {Ana: {}, Bo: {}, Cy: {}}
  steps:
    - {do: grapple, by: Ana, against: Bo, action: start}
    - {do: relent, by: Bo}
    - {do: grapple, by: Cy, against: Bo, action: start}
    - {do: relent, by: Bo}
    - {do: grapple, by: Ana, against: Bo, action: prone}
    - {do: relent, by: Bo}
    - {do: grapple, by: Cy, against: Bo, action: pin, refused: true}
    - {do: grapple, by: Bo, against: Cy, action: break, refused: true}
    - {do: grapple, by: Ana, against: Bo, action: pin}
    - {do: relent, by: Bo}
    - {do: grapple, by: Ana, against: Bo, action: throw}
    - {do: relent, by: Bo}
    - {expect: Bo, grappling: [Cy], prone: false, pinned: false, physical: 3, wounds: [0, 0, 0]}

- scene: The pinned cannot fake Defense or cancel with it, even against an outsider
  cast: {Ana: {}, Bo: {}, Cy: {abilities: {Brawl: 1}}}
  steps:
    - {do: grapple, by: Ana, against: Bo, action: start}
    - {do: relent, by: Bo}
    - {do: grapple, by: Ana, against: Bo, action: prone}
    - {do: relent, by: Bo}
    - {do: grapple, by: Ana, against: Bo, action: pin}
    - {do: relent, by: Bo}
    - {do: attack, by: Cy, against: Bo, ability: Brawl}
    - {do: throw, result: lose}
    - {do: retest, by: Cy, level: skill}
    - {do: cancel, by: Bo, fake: true, refused: true}
    - {do: throw, result: win}
    - {do: retest, by: Bo, level: skill, fake: true, refused: true}

- scene: Torpor ends a grapple, undo brings it back, and the scene's end ends it
  cast: {Ana: {}, Bo: {}}
  steps:
    - {do: grapple, by: Ana, against: Bo, action: start}
    - {do: relent, by: Bo}
    - {do: grapple, by: Ana, against: Bo, action: prone}
    - {do: relent, by: Bo}
    - {do: damage, to: Ana, amount: 6, type: lethal}
    - {do: damage, to: Ana, amount: 1, type: lethal}
    - {expect: Bo, grappling: [], prone: false, physical: 5}
    - {do: undo}
    - {expect: Bo, grappling: [Ana], prone: true, physical: 3}
    - {do: end_scene}
    - {expect: Bo, grappling: [], prone: false}
