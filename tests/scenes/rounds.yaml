- scene: The order follows declarations and totals as they change, for one round
  cast:
    Ana: {physical: 7}
    Bo: {physical: 5, main_hand: {traits: 3, skill: Melee, damage: 2, type: lethal}}
    Cy: {generation: 8, physical: 6, mental: 12}
  steps:
    - {do: fight, cast: [Ana, Bo, Cy]}
    - {expect: fight, order: [Bo, Ana, Cy]}
    - {do: declare, by: Cy, category: mental}
    - {expect: fight, order: [Cy, Bo, Ana]}
    - {do: next_round}
    - {expect: fight, order: [Bo, Ana, Cy]}
    - {do: boost, by: Cy, blood: 3}
    - {expect: fight, order: [Cy, Bo, Ana]}

- scene: Celerity needs the Discipline, a fight and blood, and is bought once a round
  cast:
    Ana: {generation: 8, disciplines: {Celerity: 1}}
    Bo: {physical: 9}
    Cy: {physical: 7, blood: 0, disciplines: {Celerity: 1}}
  steps:
    - {do: celerity, by: Ana, refused: true}
    - {do: fight, cast: [Ana, Bo, Cy]}
    - {do: celerity, by: Bo, refused: true}
    - {do: celerity, by: Cy, refused: true}
    - {do: celerity, by: Ana}
    - {do: celerity, by: Ana, refused: true}
    - {expect: fight, order: [Ana, Bo, Cy, Ana]}
    - {do: next_round}
    - {expect: fight, order: [Bo, Cy, Ana]}
    - {expect: Ana, blood: 14}

- scene: A Fast weapon adds a tick to Celerity but no action, and nothing from the off hand
  cast:
    Ana: {physical: 2, disciplines: {Celerity: 1}, main_hand: {traits: 1, skill: Melee, damage: 1, type: lethal, fast: true}}
    Bo: {physical: 9, disciplines: {Celerity: 1}, off_hand: {traits: 1, skill: Melee, damage: 1, type: lethal, fast: true}}
    Cy: {physical: 1}
    Di: {physical: 10}
  steps:
    - {do: fight, cast: [Ana, Bo, Cy, Di]}
    - {do: celerity, by: Ana}
    - {do: celerity, by: Bo}
    - {do: drug, to: Cy, name: speed}
    - {expect: fight, order: [Ana, Bo, Cy, Di, Bo, Ana]}

- scene: The house may give other numbers of extra actions
  settings: {celerity_extra_actions: {1: 0, 2: 1, 3: 1}}
  cast: {Ana: {disciplines: {Celerity: 3}}, Bo: {physical: 9, disciplines: {Celerity: 1}}}
  steps:
    - {do: fight, cast: [Ana, Bo]}
    - {do: celerity, by: Ana}
    - {do: celerity, by: Bo}
    - {expect: fight, order: [Ana, Bo, Ana]}

- scene: The round's limit binds only those who fight, and only until the scene ends
  cast: {Ana: {}, Bo: {}, Cy: {}}
  steps:
    - {do: fight, cast: [Ana, Bo]}
    - {do: spend, by: Ana, blood: 2, refused: true}
    - {do: spend, by: Ana, blood: 1}
    - {do: gain, by: Ana, blood: 1}
    - {do: boost, by: Ana, blood: 1, refused: true}
    - {do: undo}
    - {do: undo}
    - {do: boost, by: Ana, blood: 1}
    - {do: spend, by: Cy, blood: 4}
    - {do: end_scene}
    - {do: next_round, refused: true}
    - {do: spend, by: Ana, blood: 4}
    - {expect: Ana, blood: 5, physical: 5}

- scene: A called shot costs a real dot even when it misses
  cast:
    Ana: {abilities: {Brawl: 1}}
    Bo: {main_hand: {traits: 2, skill: Melee, damage: 1, type: lethal}}
  steps:
    - {do: attack, by: Bo, against: Ana, ability: Melee, shot: legs, refused: true}
    - {do: attack, by: Ana, against: Bo, ability: Brawl, shot: disarm}
    - {expect: Ana, abilities: {Brawl: 0}}
    - {do: throw, result: lose}
    - {do: retest, by: Ana, level: skill, refused: true}
    - {do: accept}
    - {expect: Bo, armed: true, wounds: [0, 0, 0]}

- scene: Lost steps come back with the scene's end, and a dropped weapon does not
  cast:
    Ana: {abilities: {Brawl: 2}}
    Bo: {main_hand: {traits: 2, skill: Melee, damage: 1, type: lethal}}
  steps:
    - {do: attack, by: Ana, against: Bo, ability: Brawl, shot: legs}
    - {do: relent, by: Bo}
    - {do: attack, by: Ana, against: Bo, ability: Brawl, shot: disarm}
    - {do: relent, by: Bo}
    - {expect: Bo, steps: 2}
    - {do: end_scene}
    - {expect: Bo, steps: 3, armed: false, wounds: [0, 2, 0]}

- scene: There is no surprise once rounds have begun, nor its retest in another attack
  cast: {Ana: {}, Bo: {}}
  steps:
    - {do: fight, cast: [Ana, Bo]}
    - {do: attack, by: Ana, against: Bo, ability: Brawl, surprise: true, refused: true}
    - {do: attack, by: Ana, against: Bo, ability: Brawl}
    - {do: throw, result: lose}
    - {do: retest, by: Ana, level: surprise, refused: true}
    - {do: accept}
    - {do: end_scene}
    - {do: attack, by: Ana, against: Bo, ability: Brawl, surprise: true}

- scene: A surprise is the attacker's alone, and losing it closes the challenge
  cast: {Ana: {abilities: {Brawl: 1}}, Bo: {abilities: {Defense: 1}}}
  steps:
    - {do: attack, by: Ana, against: Bo, ability: Brawl, surprise: true}
    - {do: throw, result: win}
    - {do: retest, by: Bo, level: surprise, refused: true}
    - {do: retest, by: Bo, level: skill}
    - {do: throw, result: lose}
    - {do: retest, by: Ana, level: surprise}
    - {do: throw, result: lose}
    - {expect: challenge, waiting: closed, leader: Bo}

- scene: A surprise takes the place of the attacker's overbid
  cast: {Ana: {physical: 1}, Bo: {physical: 9}}
  steps:
    - {do: attack, by: Ana, against: Bo, ability: Brawl, surprise: true}
    - {do: throw, result: lose}
    - {do: retest, by: Ana, level: surprise}
    - {do: throw, result: win}
    - {do: retest, by: Bo, level: overbid}
    - {do: throw, result: lose}
    - {do: retest, by: Ana, level: overbid, refused: true}
    - {do: retest, by: Ana, level: surprise, refused: true}

- scene: An undone surprise attack leaves the scene's surprise unspent
  cast: {Ana: {}, Bo: {}}
  steps:
    - {do: attack, by: Ana, against: Bo, ability: Brawl, surprise: true}
    - {do: undo}
    - {do: attack, by: Bo, against: Ana, ability: Brawl, surprise: true}
