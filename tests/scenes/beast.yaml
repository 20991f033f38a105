- scene: Each frenzy has its virtue, and a tie resists only at or over the difficulty
  cast: {Ana: {conscience: 4, self_control: 3, courage: 2}}
  steps:
    - {do: frenzy_test, by: Ana, kind: hunger, difficulty: 4}
    - {do: throw, result: tie}
    - {expect: challenge, leader: Ana}
    - {do: accept}
    - {do: frenzy_test, by: Ana, kind: rage, difficulty: 3}
    - {do: throw, result: tie}
    - {expect: challenge, leader: Ana}
    - {do: accept}
    - {do: frenzy_test, by: Ana, kind: fear, difficulty: 3}
    - {do: throw, result: tie}
    - {expect: challenge, leader: environment}
    - {expect: Ana, frenzy: null}
    - {do: accept}
    - {expect: Ana, frenzy: fear}
    - {do: frenzy_test, by: Ana, kind: rage, difficulty: 1, refused: true}

- scene: A mortal takes no frenzy test, and no virtue wins one without a throw
  cast: {Ana: {courage: 5, disciplines: {Potence: 2}, abilities: {Brawl: 1}}, Bo: {kind: mortal}}
  steps:
    - {do: frenzy_test, by: Bo, kind: fear, difficulty: 1, refused: true}
    - {do: frenzy_test, by: Ana, kind: fear, difficulty: 1}
    - {expect: challenge, waiting: throw}
    - {do: throw, result: lose}
    - {do: retest, by: Ana, level: skill, refused: true}
    - {do: retest, by: Ana, level: skill, fake: true, refused: true}
    - {do: retest, by: Ana, level: discipline, refused: true}
    - {do: accept}
    - {do: burn_virtue, by: Ana, refused: true}

- scene: The other rows of hunger, and a human is not blood
  cast: {Dry: {blood: 0}, Low: {blood: 1}, Most: {blood: 9}, Odd: {generation: 12, blood: 5}}
  steps:
    - {do: frenzy_test, by: Low, kind: hunger, meets: human, refused: true}
    - {do: frenzy_test, by: Dry, kind: hunger, meets: smell}
    - {expect: challenge, difficulty: 4}
    - {do: relent, by: Dry}
    - {do: frenzy_test, by: Most, kind: hunger, meets: blood}
    - {expect: challenge, difficulty: 1}
    - {do: burn_virtue, by: Most}
    - {do: frenzy_test, by: Odd, kind: hunger, meets: much_blood}
    - {expect: challenge, difficulty: 3}
    - {expect: Dry, frenzy: hunger}
    - {expect: Most, frenzy: null, conscience: 2}

- scene: A virtue is burnt only in a virtue test
  cast: {Ana: {}, Bo: {}}
  steps:
    - {do: challenge, by: Ana, against: Bo, category: social, ability: Leadership}
    - {do: throw, result: lose}
    - {do: burn_virtue, by: Ana, refused: true}

- scene: Frenzy loses Fast, staking and every item, but keeps Might and Celerity
  cast:
    Ana:
      physical: 4
      disciplines: {Potence: 2, Celerity: 1}
      main_hand: {traits: 3, skill: Melee, damage: 2, type: lethal, fast: true, wooden: true}
      off_hand: {traits: 1, category: physical}
    Bo: {}
  steps:
    - {do: fight, cast: [Ana, Bo]}
    - {do: frenzy_test, by: Ana, kind: rage, difficulty: 5}
    - {do: relent, by: Ana}
    - {expect: fight, order: [Bo, Ana]}
    - {expect: Ana, physical: 4, blood: 10}
    - {do: declare, by: Ana, category: social, refused: true}
    - {do: celerity, by: Ana}
    - {do: attack, by: Ana, against: Bo, ability: Firearms, category: mental, refused: true}
    - {do: attack, by: Ana, against: Bo, ability: Melee}
    - {do: throw, result: lose}
    - {do: retest, by: Ana, level: discipline}
    - {do: relent, by: Bo}
    - {do: stake, by: Ana, against: Bo, refused: true}

- scene: The frenzied can be shot with Mental traits, and torpor ends the frenzy
  cast:
    Ana: {main_hand: {traits: 3, skill: Melee, damage: 2, type: lethal}}
    Bo: {main_hand: {traits: 2, skill: Firearms, damage: 2, type: lethal}}
  steps:
    - {do: frenzy_test, by: Ana, kind: fear, difficulty: 5}
    - {do: relent, by: Ana}
    - {do: damage, to: Ana, amount: 5, type: lethal}
    - {do: challenge, by: Bo, against: Ana, category: physical, against_category: mental, ability: Brawl, refused: true}
    - {do: attack, by: Bo, against: Ana, ability: Firearms, category: mental}
    - {expect: challenge, totals: {Bo: 7, Ana: 5}}
    - {do: relent, by: Ana}
    - {do: heal, by: Ana, type: lethal, forced: true}
    - {expect: Ana, state: up, frenzy: null}

- scene: Drugs move a frenzy's difficulty together, within one to five
  cast: {Ana: {}}
  steps:
    - {do: drug, to: Ana, name: cocaine}
    - {do: drug, to: Ana, name: crack}
    - {do: frenzy_test, by: Ana, kind: fear, difficulty: 4}
    - {expect: challenge, difficulty: 5}
    - {do: throw, result: win}
    - {do: accept}
    - {do: drug, to: Ana, name: marijuana}
    - {do: frenzy_test, by: Ana, kind: rage, difficulty: 1}
    - {expect: challenge, difficulty: 2}

- scene: Alcohol loses a tie for Self-Control, but never takes its last dot
  cast: {Ana: {}, Bo: {self_control: 1}}
  steps:
    - {do: drug, to: Ana, name: alcohol}
    - {do: drug, to: Bo, name: alcohol}
    - {expect: Bo, self_control: 1, state: up}
    - {do: frenzy_test, by: Ana, kind: rage, difficulty: 3}
    - {do: throw, result: tie}
    - {expect: challenge, leader: environment}
    - {do: burn_virtue, by: Ana}
    - {expect: Ana, self_control: 1}
    - {do: wait, minutes: 120}
    - {expect: Ana, self_control: 2, drugs: []}

- scene: The same drug again only restarts its clock, and outlasts the scene
  cast: {Ana: {}}
  steps:
    - {do: drug, to: Ana, name: marijuana}
    - {do: wait, minutes: 50}
    - {do: drug, to: Ana, name: marijuana}
    - {do: end_scene}
    - {do: wait, minutes: 59}
    - {expect: Ana, mental: 2, drugs: [marijuana]}
    - {do: spend, by: Ana, blood: 1}
    - {expect: Ana, mental: 5, drugs: []}

- scene: Boosting, healing and Celerity all burn tainted blood
  cast: {Ana: {generation: 8, disciplines: {Celerity: 1}}, Bo: {}}
  steps:
    - {do: drug, to: Ana, name: quaaludes}
    - {do: drug, to: Ana, name: crack}
    - {do: drug, to: Ana, name: alcohol}
    - {do: damage, to: Ana, amount: 1, type: lethal}
    - {do: fight, cast: [Ana, Bo]}
    - {do: boost, by: Ana, blood: 1}
    - {expect: Ana, drugs: [alcohol, crack], physical: 6}
    - {do: heal, by: Ana, type: lethal}
    - {expect: Ana, drugs: [alcohol]}
    - {do: celerity, by: Ana}
    - {expect: Ana, drugs: []}
    - {do: undo}
    - {expect: Ana, drugs: [alcohol], blood: 13}

- scene: By day Celerity and Might keep within half of two virtues, as now in effect
  cast:
    Ana: {physical: 9, conscience: 2, self_control: 2, courage: 4, disciplines: {Celerity: 4, Potence: 2}}
    Bo: {kind: mortal}
  steps:
    - {do: dawn}
    - {do: fight, cast: [Ana, Bo]}
    - {do: celerity, by: Ana}
    - {expect: fight, order: [Ana, Bo, Ana, Ana]}
    - {do: drug, to: Ana, name: alcohol}
    - {expect: fight, order: [Ana, Bo, Ana]}
    - {do: attack, by: Ana, against: Bo, ability: Brawl}
    - {do: throw, result: lose}
    - {do: retest, by: Ana, level: discipline, refused: true}
    - {do: accept}
    - {do: end_scene}
    - {expect: Ana, physical: 7}

- scene: By day Aegis is out of reach of ordinary virtues
  cast:
    Ana: {kind: mortal, main_hand: {traits: 1, skill: Melee, damage: 1, type: lethal, wooden: true}}
    Bo: {disciplines: {Fortitude: 5}}
  steps:
    - {do: dawn}
    - {do: attack, by: Ana, against: Bo, ability: Melee}
    - {do: relent, by: Bo}
    - {do: stake, by: Ana, against: Bo}
    - {expect: challenge, waiting: throw}
