version: 1
demonstrations:
  - rules: [move.points]
    position: yard
    play: [move figure=batman to=dock]
    view: movement
    picks: [area:dock]

  - rules: [move.bonus]
    position: yard
    play: [move figure=batman to=dock]
    view: movement
    picks: [area:dock]

  - rules: [move.simple]
    position: {from: yard, state: {figures.batman: rubble}}
    play: [move figure=batman to=street]
    view: movement
    picks: [area:street]

  - rules: [move.cubes]
    position: yard
    play: [move figure=batman to=warehouse]
    view: movement
    picks: [area:warehouse]
    mark: [area:warehouse]

  - rules: [move.leftover]
    position: yard
    play: [move figure=batman to=crossing]
    view: movement
    picks: [area:crossing]

  - rules: [move.hindered]
    position: {from: brawl, state: {figures.brute-1: null, river: [thug]}}
    play: [move figure=batman to=dock]
    view: movement
    picks: [area:dock]
    then: {view: board}

  - rules: [hinder.floor]
    position:
      from: yard
      state:
        figures: {batman: crossing, robin: crossing, catwoman: crossing, thug-1: crossing}
        heroes: {robin: {reserve: 9}, catwoman: {reserve: 9}}
    play: [move figure=batman to=dock]
    view: movement
    picks: [area:dock]
    mark: [figure:thug-1]

  - rules: [move.climb]
    position: roofs
    play: [move figure=batman to=roof]
    view: movement
    picks: [area:roof]

  - rules: [move.jump]
    position: {from: roofs, state: {figures.batman: roof}}
    play: [move figure=batman to=chimneys]
    view: movement
    picks: [area:chimneys]

  - rules: [move.fall]
    position: {from: roofs, state: {figures.batman: roof}}
    play: [{do: move figure=batman to=yard, chance: [1, 1]}]
    view: movement
    picks: [area:yard]

  - rules: [move.arrival]
    position: {from: roofs, state: {figures!: {robin: street}, heroes!: {robin: {reserve: 5, fatigue: 4}}}}
    play: [move figure=robin to=shed]
    view: movement
    picks: [area:shed]

  - rules: [move.occupation]
    position: {from: roofs, state: {figures: {batman: chimneys, thug-1: loft, thug-2: loft}}}
    play: [move figure=batman to=loft]
    view: movement

  - rules: [skill.parkour]
    position: {from: roofs, state: {figures!: {catwoman: yard}, heroes!: {catwoman: {reserve: 5, fatigue: 4}}}}
    play: [move figure=catwoman to=roof]
    view: movement
    picks: [area:roof]
    mark: [figure:catwoman]

  - rules: [move.tokens]
    position: {from: yard, state: {frost: {car-park: 1}, flame: {crossing: 2}}}
    play: [move figure=batman to=crossing]
    view: movement
    picks: [area:crossing]

  - rules: [skill.elusive]
    position:
      from: yard
      state: {figures!: {catwoman: crossing, thug-1: crossing, thug-2: crossing}, heroes!: {catwoman: {reserve: 5, fatigue: 4}}}
    view: movement
    picks: [figure:catwoman]
    then: {picks: [figure:catwoman, area:dock]}
    mark: [figure:thug-1, figure:thug-2]

  - rules: [skill.mobility]
    position: {from: yard, state: {figures!: {batgirl: rubble}, heroes!: {batgirl: {reserve: 6, fatigue: 4}}}}
    play: [move figure=batgirl to=street]
    view: movement
    picks: [area:street]
    mark: [area:rubble, figure:batgirl]

  - rules: [skill.horror]
    position: {from: yard, state: {figures.ghoul-1: crossing}}
    play: [move figure=batman to=crossing]
    view: movement
    picks: [area:crossing]

  - rules: [skill.stack]
    position:
      from: yard
      state: {figures!: {batgirl: rubble}, heroes!: {batgirl: {reserve: 6, fatigue: 4, gadgets: [grapnel]}}}
    play: [move figure=batgirl to=rooftop]
    view: movement
    picks: [area:rooftop]
    mark: [figure:batgirl, border:rooftop/rubble]
