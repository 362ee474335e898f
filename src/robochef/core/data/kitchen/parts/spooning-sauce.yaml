# A cold sauce of herbs, for food off the grill. It takes the form's `fresh`, `brine`, `kick` and `sauce`, and the food of its `acid`.
vessels: {sauce_bowl: [a small bowl, the small bowl]}
slots:
  spoon_base:
    pick:
      by: kick
      horseradish: [sour cream]
      default:
        by: cuisine
        indian, greek, middle_eastern: [greek yogurt]
        chinese, japanese, korean: [soy sauce]
        thai, vietnamese: [fish sauce]
        mexican, caribbean, cajun: [vegetable oil]
        default: {by: sauce, soy sauce: [soy sauce], default: [olive oil]}
    otherwise: [olive oil]
    room: 0
    optional: {by: fresh, none: 0, default: {by: side_sauce, none: {by: sauce, barbecue sauce: 0, default: 1}}}
    amount: {any yogurt, any sour_cream: 3/4 cup, any salty_sauce: 1 tbsp, vegetable oil: 1 1/2 tbsp, default: 3 tbsp}
  spoon_acid: {same: acid, optional: 1, room: 0, amount: {by: spoon_base, fish sauce, vegetable oil: 2 tbsp, default: 1 tbsp}}
  spoon_sugar: {pick: [sugar, brown sugar], when: spoon_base = any salty_sauce, optional: 1, room: 0, amount: 2 tsp}
  spoon_water: {pick: [water], when: spoon_base = any salty_sauce, room: 0, amount: 2 tbsp}
  spoon_salt: {pick: [salt], when: not spoon_base = any salty_sauce, optional: 1, room: 0, amount: 1/4 tsp}
steps:
  - {do: mix, in: sauce_bowl, add: [fresh, brine, kick, spoon_base, spoon_acid, spoon_sugar, spoon_water, spoon_salt], meanwhile: true,
     say: "For the sauce, stir {add} together in {vessel}."}
