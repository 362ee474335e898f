"""Recipes as people paste them."""

from robochef.core.analysis import build_recipe

MASALA = """Prawn Pepper Masala
Serves 4

Ingredients
1 pound prawns, peeled
2 tablespoons coconut oil
2 onions, sliced
2 green chiles, chopped
10 curry leaves
1 tablespoon ginger-garlic paste
2 teaspoons black pepper
1 teaspoon garam masala
1/2 teaspoon turmeric
3/4 teaspoon salt
1/4 cup water

Method
1. Warm the oil in a wok and fry the onions and chiles until deep gold, about 8 minutes.
2. Stir in the curry leaves, ginger-garlic paste, pepper, garam masala, turmeric and salt, and cook for 1 minute.
3. Add the prawns and water. Cook on a high heat for 4 minutes, until the prawns are pink.
"""

ROAST = """Lemon Thyme Chicken
Serves 4

Ingredients
1 1/2 pounds boneless chicken thighs
2 tablespoons olive oil
3 cloves garlic, minced
1 teaspoon dried thyme
2 tablespoons lemon juice
1 teaspoon salt
2 tablespoons chopped parsley

Method
1. Heat the oven to 425°F.
2. Mix the oil, garlic, thyme, lemon juice and salt, and turn the chicken in it.
3. Roast the chicken until no longer pink and the juices run clear, about 25 minutes.
4. Sprinkle with the parsley. Serve with buttered noodles.
"""

SOUP = """Grandma's Bacon and Potato Soup
Serves 4

Ingredients
4 slices bacon, chopped
2 tablespoons butter
1 onion, chopped
1 1/2 pounds potatoes, diced
4 cups chicken broth
1/2 cup heavy cream
1/2 cup shredded cheddar
1/2 teaspoon salt

Method
1. Melt the butter in a pot and fry the bacon until crisp. Add the onion and cook for 5 minutes.
2. Add the potatoes, salt and 3 cups of the broth. Simmer for 20 minutes, then add the remaining broth.
3. Stir in the cream and top with the cheese.
"""

CAKE = """Walnut Banana Cake
Serves 10

Ingredients
2 cups flour
1 cup sugar
1/2 cup butter, softened
2 eggs
3 bananas, mashed
1/2 cup milk
2 teaspoons baking powder
1 teaspoon vanilla extract
1/2 cup chopped walnuts

Method
1. Heat the oven to 350°F. Butter and flour a 9-inch pan.
2. Cream the butter and sugar. Beat in the eggs, bananas, milk and vanilla.
3. Fold in the flour, baking powder and nuts. Bake for 45 minutes.
"""

SHRIMP = """Garlic Shrimp
Serves 2

Ingredients
12 ounces shrimp
2 tablespoons olive oil
3 cloves garlic, sliced
1/2 teaspoon salt

Method
1. Heat the oil and fry the garlic for 1 minute.
2. Add the shrimp and salt and cook for 3 minutes, until pink and opaque.
"""

FLAN = """Baked Custard
Serves 6

Ingredients
5 eggs
3 cups milk
1/2 cup sugar

Method
1. Whisk the eggs, milk and sugar.
2. Bake in a water bath at 325°F for 50 minutes.
"""

MERINGUES = """Meringues
Serves 8

Ingredients
3 egg whites
3/4 cup sugar

Method
1. Whip the egg whites to stiff peaks, adding the sugar slowly.
2. Spoon onto a tray and bake at 225°F for 90 minutes.
"""

LOAF = """White Loaf
Serves 10

Ingredients
4 cups bread flour
2 teaspoons instant yeast
2 teaspoons salt
1 1/2 cups water

Method
1. Mix the flour, yeast, salt and water, and knead for 10 minutes.
2. Let rise for 2 hours, then bake at 450°F for 35 minutes.
"""


def written(title, foods, method):
    return build_recipe(title, foods.split("; "), method.split(" / "))
