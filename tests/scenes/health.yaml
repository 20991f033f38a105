- scene: A won attack deals the weapon's damage only when its skill was used
  cast:
    Ana: {main_hand: {traits: 3, skill: Melee, damage: 2, type: aggravated}}
    Bo: {kind: mortal}
  steps:
    - {do: attack, by: Ana, against: Bo, ability: Brawl}
    - {expect: challenge, totals: {Ana: 5, Bo: 5}}
    - {do: relent, by: Bo}
    - {expect: Bo, wounds: [1, 0, 0]}
    - {do: attack, by: Ana, against: Bo, ability: Melee}
    - {expect: challenge, totals: {Ana: 8, Bo: 5}}
    - {do: throw, result: win}
    - {expect: Bo, wounds: [1, 0, 0]}
    - {do: accept}
    - {expect: Bo, wounds: [1, 0, 2]}

- scene: A lost attack and a plain challenge wound nobody
  cast: {Ana: {}, Bo: {main_hand: {traits: 1, skill: Melee, damage: 3, type: lethal}}}
  steps:
    - {do: attack, by: Ana, against: Bo, ability: Brawl}
    - {do: throw, result: lose}
    - {do: accept}
    - {do: challenge, by: Bo, against: Ana, category: physical, ability: Melee}
    - {do: relent, by: Ana}
    - {expect: Ana, wounds: [0, 0, 0]}
    - {expect: Bo, wounds: [0, 0, 0]}

- scene: An off-hand weapon adds a trait but never its damage
  cast:
    Ana: {off_hand: {traits: 3, skill: Melee, damage: 3, type: lethal}}
    Bo: {kind: mortal}
  steps:
    - {do: attack, by: Ana, against: Bo, ability: Melee}
    - {expect: challenge, totals: {Ana: 6}}
    - {do: relent, by: Bo}
    - {expect: Bo, wounds: [1, 0, 0]}

- scene: A gun shot with Mental traits is still defended as a Physical challenge
  cast:
    Ana: {mental: 8, main_hand: {traits: 2, skill: Firearms, damage: 9, type: lethal}}
    Bo: {physical: 6, abilities: {Defense: 1}}
  steps:
    - {do: attack, by: Ana, against: Bo, ability: Firearms, category: mental}
    - {expect: challenge, totals: {Ana: 10, Bo: 6}}
    - {do: throw, result: tie}
    - {do: retest, by: Bo, level: willpower, refused: true}
    - {do: retest, by: Bo, level: skill}
    - {do: throw, result: win}
    - {do: accept}
    - {expect: Bo, wounds: [0, 6, 0]}

- scene: On a full track aggravated replaces bashing before lethal
  cast: {Bo: {kind: mortal}}
  steps:
    - {do: damage, to: Bo, amount: 5, type: lethal}
    - {do: damage, to: Bo, amount: 2, type: bashing}
    - {do: damage, to: Bo, amount: 1, type: aggravated}
    - {expect: Bo, wounds: [1, 5, 1], state: unconscious}
    - {do: damage, to: Bo, amount: 2, type: aggravated}
    - {expect: Bo, wounds: [0, 4, 3], state: dying}
    - {do: damage, to: Bo, amount: 6, type: lethal}
    - {expect: Bo, wounds: [0, 4, 3], state: dying}
    - {do: damage, to: Bo, amount: 4, type: aggravated}
    - {expect: Bo, wounds: [0, 0, 7], state: dead}

- scene: What is left of a blow once the track fills turns bashing to lethal
  cast: {Bo: {kind: mortal}}
  steps:
    - {do: damage, to: Bo, amount: 5, type: bashing}
    - {do: damage, to: Bo, amount: 4, type: bashing}
    - {expect: Bo, wounds: [5, 2, 0], state: unconscious}
    - {do: damage, to: Bo, amount: 2, type: lethal}
    - {expect: Bo, wounds: [3, 4, 0], state: unconscious}

- scene: The dying clock waits during rounds and goes on from where it was
  cast: {Ana: {}, Bo: {kind: mortal}}
  steps:
    - {do: damage, to: Bo, amount: 6, type: lethal}
    - {do: damage, to: Bo, amount: 1, type: lethal}
    - {do: wait, minutes: 3}
    - {do: fight, cast: [Ana, Bo]}
    - {do: wait, minutes: 30}
    - {do: end_scene}
    - {do: wait, minutes: 1}
    - {expect: Bo, state: dying}
    - {do: wait, minutes: 1}
    - {expect: Bo, state: dead}

- scene: A further wound does not restart the dying clock
  cast: {Bo: {kind: mortal}}
  steps:
    - {do: damage, to: Bo, amount: 6, type: lethal}
    - {do: damage, to: Bo, amount: 1, type: lethal}
    - {do: wait, minutes: 4}
    - {do: damage, to: Bo, amount: 1, type: aggravated}
    - {do: wait, minutes: 1}
    - {expect: Bo, state: dead}

- scene: Undoing a mortal wound undoes the death that followed it
  cast: {Bo: {kind: mortal}}
  steps:
    - {do: damage, to: Bo, amount: 6, type: lethal}
    - {do: damage, to: Bo, amount: 1, type: lethal}
    - {do: wait, minutes: 5}
    - {do: undo}
    - {do: wait, minutes: 10}
    - {expect: Bo, state: up, wounds: [0, 6, 0]}

- scene: The torpid spend nothing, start nothing, and lose at once
  cast: {Ana: {abilities: {Brawl: 1}}, Bo: {}}
  steps:
    - {do: damage, to: Ana, amount: 6, type: lethal}
    - {do: damage, to: Ana, amount: 1, type: lethal}
    - {do: spend, by: Ana, blood: 1, refused: true}
    - {do: spend, by: Ana, willpower: 1, refused: true}
    - {do: boost, by: Ana, blood: 1, refused: true}
    - {do: attack, by: Ana, against: Bo, ability: Brawl, refused: true}
    - {do: frenzy_test, by: Ana, kind: fear, difficulty: 3, refused: true}
    - {do: attack, by: Bo, against: Ana, ability: Brawl}
    - {expect: challenge, waiting: closed, leader: Bo}
    - {do: wait, minutes: 600}
    - {expect: Ana, state: torpor, wounds: [0, 7, 0]}

- scene: Healing takes a wound to heal, the blood for all of it, and a vampire
  cast: {Ana: {blood: 2}, Bo: {kind: mortal}}
  steps:
    - {do: heal, by: Ana, type: lethal, refused: true}
    - {do: damage, to: Ana, amount: 3, type: lethal}
    - {do: heal, by: Ana, type: bashing, refused: true}
    - {do: heal, by: Ana, type: lethal, amount: 3, refused: true}
    - {do: heal, by: Ana, type: lethal, forced: true, refused: true}
    - {do: heal, by: Ana, type: lethal, amount: 2}
    - {expect: Ana, blood: 0, wounds: [0, 1, 0]}
    - {do: damage, to: Bo, amount: 1, type: bashing}
    - {do: heal, by: Bo, type: bashing, refused: true}

- scene: An aggravated wound takes Willpower too, and all five blood must fit the round
  cast: {Ana: {}, Bo: {}, Old: {generation: 7}}
  steps:
    - {do: damage, to: Ana, amount: 1, type: aggravated}
    - {do: spend, by: Ana, willpower: 2}
    - {do: heal, by: Ana, type: aggravated, refused: true}
    - {do: damage, to: Bo, amount: 1, type: aggravated}
    - {do: damage, to: Old, amount: 2, type: aggravated}
    - {do: heal, by: Old, type: aggravated, amount: 2, refused: true}
    - {do: fight, cast: [Bo, Old]}
    - {do: heal, by: Bo, type: aggravated, refused: true}
    - {do: heal, by: Old, type: aggravated}
    - {expect: Old, blood: 15, willpower: 6, wounds: [0, 0, 1]}

- scene: A forced heal keeps within the round's blood, and gives the turn back
  cast: {Ana: {physical: 9}, Bo: {}}
  steps:
    - {do: fight, cast: [Ana, Bo]}
    - {do: boost, by: Ana, blood: 1}
    - {do: damage, to: Ana, amount: 6, type: lethal}
    - {do: damage, to: Ana, amount: 1, type: lethal}
    - {expect: fight, order: [Bo]}
    - {do: heal, by: Ana, type: lethal, forced: true, refused: true}
    - {do: next_round}
    - {do: heal, by: Ana, type: lethal, amount: 2, forced: true, refused: true}
    - {do: heal, by: Ana, type: lethal, forced: true}
    - {expect: fight, order: [Ana, Bo]}

- scene: A blow that brings torpor stakes without tests, and the staked cannot be forced to heal
  cast:
    Ana: {main_hand: {traits: 1, skill: Melee, damage: 1, type: lethal, wooden: true}}
    Bo: {}
  steps:
    - {do: damage, to: Bo, amount: 6, type: lethal}
    - {do: attack, by: Ana, against: Bo, ability: Melee}
    - {do: relent, by: Bo}
    - {do: stake, by: Ana, against: Bo}
    - {expect: challenge, waiting: closed, leader: Ana}
    - {do: heal, by: Bo, type: lethal, forced: true, refused: true}
    - {do: end_scene}
    - {expect: Bo, state: staked}

- scene: Staking needs wood that was used, a win, a vampire and no step between
  cast:
    Ana: {main_hand: {traits: 1, skill: Melee, damage: 1, type: lethal, wooden: true}}
    Bo: {main_hand: {traits: 1, skill: Melee, damage: 1, type: lethal}}
    Cy: {kind: mortal}
  steps:
    - {do: attack, by: Bo, against: Ana, ability: Melee}
    - {do: relent, by: Ana}
    - {do: stake, by: Bo, against: Ana, refused: true}
    - {do: attack, by: Ana, against: Bo, ability: Brawl}
    - {do: relent, by: Bo}
    - {do: stake, by: Ana, against: Bo, refused: true}
    - {do: attack, by: Ana, against: Bo, ability: Melee}
    - {do: relent, by: Ana}
    - {do: stake, by: Ana, against: Bo, refused: true}
    - {do: attack, by: Ana, against: Cy, ability: Melee}
    - {do: relent, by: Cy}
    - {do: stake, by: Ana, against: Cy, refused: true}
    - {do: stake, by: Ana, against: Bo, refused: true}
    - {do: attack, by: Ana, against: Bo, ability: Melee}
    - {do: relent, by: Bo}
    - {do: spend, by: Cy, willpower: 1}
    - {do: stake, by: Ana, against: Bo, refused: true}
    - {do: undo}
    - {do: stake, by: Ana, against: Bo}

- scene: Only Medicine retests a staking, faked if need be, and a failed staking is not tried again
  cast:
    Ana:
      physical: 10
      disciplines: {Potence: 2}
      main_hand: {traits: 1, skill: Melee, damage: 1, type: lethal, wooden: true}
    Bo: {physical: 1, abilities: {Defense: 2, Medicine: 2}}
  steps:
    - {do: attack, by: Ana, against: Bo, ability: Melee}
    - {do: relent, by: Bo}
    - {do: stake, by: Ana, against: Bo}
    - {do: throw, result: tie}
    - {do: retest, by: Ana, level: discipline, refused: true}
    - {do: retest, by: Ana, level: overbid, refused: true}
    - {do: retest, by: Ana, level: skill, refused: true}
    - {do: retest, by: Ana, level: skill, fake: true}
    - {do: cancel, by: Bo, refused: true}
    - {do: throw, result: win}
    - {expect: challenge, waiting: throw, leader: null}
    - {do: throw, result: lose}
    - {do: accept}
    - {expect: Ana, willpower: 1}
    - {expect: Bo, state: up}
    - {do: stake, by: Ana, against: Bo, refused: true}

- scene: A shiv with a stake may stake, which the target cannot retest, and it ends the grapple
  cast:
    Ana: {main_hand: {traits: 1, skill: Melee, damage: 1, type: lethal, wooden: true, pocket: true}}
    Bo: {abilities: {Defense: 2}}
  steps:
    - {do: grapple, by: Ana, against: Bo, action: start}
    - {do: relent, by: Bo}
    - {do: grapple, by: Ana, against: Bo, action: shiv, ability: Melee}
    - {do: relent, by: Bo}
    - {do: stake, by: Ana, against: Bo}
    - {do: throw, result: win}
    - {do: throw, result: win}
    - {do: retest, by: Bo, level: skill, refused: true}
    - {do: accept}
    - {expect: Bo, state: staked, wounds: [0, 1, 0], grappling: []}
    - {expect: Ana, physical: 5}
