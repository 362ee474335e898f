# Substitutes that a cook mixes, or that work only in baking. `use` gives each food's grams for one gram of the missing
# one. With `baking`, the recipe must have a batter, a dough or a mixture to bind.
baking powder:
  - {use: {baking soda: 0.28, cream of tartar: 0.4}}
buttermilk:
  - {use: {milk: 0.94, lemon juice: 0.06}, how: left to stand for 5 minutes}
  - {use: {yogurt: 0.75, water: 0.25}}
egg:
  - {use: {flax egg: 1}, baking: true}
  - {use: {applesauce: 1.2}, baking: true}
  - {use: {yogurt: 1.2}, baking: true}
  - {use: {banana: 1.2}, how: mashed, baking: true}
cream:
  - {use: {milk: 0.75, butter: 0.24}, how: melted together; it won't whip}
half-and-half:
  - {use: {milk: 0.5, cream: 0.5}}
brown sugar:
  - {use: {sugar: 0.92, molasses: 0.09}}
cake flour:
  - {use: {flour: 0.9, cornstarch: 0.13}}
self-rising flour:
  - {use: {flour: 1, baking powder: 0.055, salt: 0.012}}
unsweetened chocolate:
  - {use: {cocoa powder: 0.57, vegetable oil: 0.48}}
mirin:
  - {use: {sake: 0.85, sugar: 0.2}}
white wine:
  - {use: {vegetable stock: 0.95, lemon juice: 0.06}, how: for cooking}
tamarind paste:
  - {use: {lime juice: 0.9, brown sugar: 0.4}}
