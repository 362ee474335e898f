"""A second opinion on diets and allergies, from word lists alone.

It reads only a recipe's printed words. It shares no code or data with the lexicon or the checker, so a fault in either
shows up here.
"""

import re

from robochef.core.recipe import Recipe

_PORK = (
    "pork|bacon|ham|pancetta|prosciutto|guanciale|lard|lardons?|chorizo|salami|pepperoni|andouille|kielbasa|sausages?"
    "|bratwurst|nduja|mortadella|gelatin|marshmallows?|baby back ribs?"
)
_BEEF = "beef|veal|brisket|oxtails?|sirloin|(?:flank|skirt|strip|rib.eye) steaks?|short ribs?|suet|pastrami|gelatin"
_MEAT = f"{_PORK}|{_BEEF}|chicken|turkey|duck|lamb|mutton|goat|venison|rabbit|merguez|drumsticks?|meat"
_FISH = (
    "fish|salmon|tuna|cod|haddock|halibut|hake|trout|tilapia|snapper|sea bass|mackerel|sardines?|anchov(?:y|ies)"
    "|catfish|swordfish|sole|mahi mahi|bonito|dashi|worcestershire|caesar dressing|kimchi"
)
_CRUSTACEAN = "shrimp|prawns?|crab|crabmeat|lobster|crawfish|kimchi|(?:red|green|yellow|massaman) curry paste"
_MOLLUSC = "mussels?|clams?|oysters?|scallops?|squid|octopus"
_RENNET = "parmesan|pecorino|gorgonzola|gruy[eè]re|manchego|grana padano|pesto"
_MILK = (
    f"{_RENNET}|milk|butter|buttered|buttermilk|cream|cr[eè]me|crema|ghee|yogurt|cheese|cheddar|mozzarella|feta|ricotta"
    "|mascarpone|paneer|halloumi|brie|queso|cotija|fontina|provolone|half-and-half|labneh|tzatziki|naan|brioche"
    "|(?:milk|white|dark) chocolate|puff pastry"
)
_EGG = "eggs?|yolks?|mayonnaise|aioli|brioche|ladyfingers?|challah"
_GLUTEN = (
    "flour|wheat|barley|rye|farro|bulgur|couscous|semolina|seitan|breadcrumbs|panko|pasta|spaghetti|linguine|penne"
    "|rigatoni|fettuccine|tagliatelle|macaroni|orzo|gnocchi|udon|ramen noodles|soba|egg noodles|soy sauce|hoisin|beer"
    "|oyster sauce|pitas?|naan|baguette|sourdough|phyllo|puff pastry|oats|graham crackers?|gochujang|shaoxing"
    "|worcestershire|wonton wrappers?|malt"
)
_TREE_NUT = "almonds?|walnuts?|pecans?|cashews?|pistachios?|hazelnuts?|macadamias?|pine nuts?|nuts?|marzipan|amaretto"
_ALCOHOL = "wine|beer|ale|stout|sherry|marsala|port|sake|mirin|rum|brandy|bourbon|whiskey|vodka|gin|tequila|liqueur"
_SEAFOOD = f"{_FISH}|{_CRUSTACEAN}|{_MOLLUSC}"

# For each restriction: the words that break it, and the words before them that make them harmless.
_PLANTS = "vegan|vegetarian|plant-based|soy|kombu"
_NOT_MILK = (
    "vegan|dairy-free|soy-free|coconut|coconut-based|oat|soy|almond|cashew|rice|hemp|peanut|nut|seed|cocoa|apple"
)
RULES = {
    "vegan": (
        f"{_MEAT}|{_SEAFOOD}|{_MILK}|{_EGG}|honey",
        f"{_NOT_MILK}|plant-based|kombu|flax|chia|vegetarian(?= oyster)",
    ),
    "vegetarian": (f"{_MEAT}|{_SEAFOOD}|{_RENNET}", _PLANTS),
    "pescatarian": (_MEAT, _PLANTS),
    "gluten_free": (_GLUTEN, "gluten-free|rice|almond|chickpea|coconut|buckwheat|corn|cassava"),
    "dairy_free": (_MILK, _NOT_MILK),
    "no_pork": (_PORK, f"{_PLANTS}|chicken|turkey|beef|lamb"),
    "no_beef": (_BEEF, f"{_PLANTS}|vegetable"),
    "no_alcohol": (_ALCOHOL, "alcohol-free|ginger"),
    "egg": (_EGG, "vegan|flax|chia"),
    "fish": (_FISH, _PLANTS),
    "crustacean": (_CRUSTACEAN, _PLANTS),
    "mollusc": (_MOLLUSC, _PLANTS),
    "peanut": ("peanuts?|satay sauce", "nut-free"),
    "tree_nut": (f"{_TREE_NUT}|pesto", "nut-free"),
    "soy": ("soy|tofu|tempeh|tamari|miso|edamame|hoisin|gochujang|doenjang|doubanjiang|teriyaki sauce", "chickpea"),
    "sesame": ("sesame|tahini|hummus|za'atar|furikake", "sesame-free"),
    "mustard": ("mustard|dijon", "mustard-free"),
    "celery": ("celery|celeriac|mirepoix", "celery-free"),
    "sulphite": ("wine|sherry|balsamic|dried apricots?", "sulphite-free"),
    "lupin": ("lupin|lupini", "lupin-free"),
}
_LOOKALIKES = re.compile(
    r"butter (?:beans?|lettuce)|cream of (?:tartar|coconut)|oyster mushrooms?"
    r"|egg replacer|pasta water"
    # Only the misleading word goes, so cream sherry is still sherry.
    r"|cream(?= sherry| of wheat|-style corn)|cr[eè]me(?= de (?:cassis|cacao|menthe))|(?<=gram )flour|(?<=ragi )flour"
    r"|spaghetti(?= squash| sauce|-like)|pasta(?= sauce)|turkey(?= baster)|meat(?= thermometer)|wine(?=[ -]glass)"
    r"|(?<=lobster )meat|(?<=crab )meat|(?<=crawfish tail )meat|(?<=coconut )meat|rye(?= whiske?y)|goat(?=-cheese)"
    r"|(?<=plant )milk|milk(?= alternative)|(?<=vegetable )suet|dashi(?= kombu)"
    r"|(?<=sorghum )flour|wheat(?= free)|(?<=meat-free )chicken"
    r"|(?<=gelatin-free )marshmallows?|(?<=rice )wine(?= vinegar)"
)
# In a title or a step these name what the recipe makes from its own list. Bought ones are caught in the list.
_HOME_MADE = re.compile(r"pesto|hummus|ice cream", re.IGNORECASE)
# And so do these, in a title that starts by naming its diet.
_LABELS = ("Gluten-Free ", "Vegan ", "Dairy-Free ")
_DISHES = re.compile(r"Pasta|Couscous|Spaghetti|Gnocchi|Orzo|Naan|Crème Brûlée|Oats|Mac and Cheese|Milk$")
_FILLERS = "sour|red|white|rolled|smoked|thai|ice|milk ice"


def violations(recipe: Recipe, restrictions: list[str]) -> list[str]:
    """Each phrase of the recipe that breaks one of the restrictions, which are keys of RULES."""
    title = _DISHES.sub(" ", recipe.title) if recipe.title.startswith(_LABELS) else recipe.title
    prose = _HOME_MADE.sub(" ", "\n".join([title, *recipe.steps]))
    text = "\n".join([prose, *(line.text for line in recipe.lines)]).lower()
    # It has egg white in it, and neither gelatin nor cream.
    text = re.sub(r"marshmallow (?:cr[eè]me|cream|fluff)", "egg fluff", text)
    found = []
    for name in restrictions:
        banned, excuses = RULES[name]
        cleared = re.sub(rf"\b(?:{excuses})(?: (?:{_FILLERS}))?(?: (?:{banned}))+\b", " ", text)
        cleared = _LOOKALIKES.sub(" ", cleared.replace("goat cheese", "cheese"))
        if name == "no_alcohol":
            cleared = re.sub(r"(?:sherry wine|wine|sherry) vinegar", " ", cleared)
        found += [f"{name}: {hit[0]}" for hit in re.finditer(rf"\b(?:{banned})\b(?!-free)", cleared)]
    return list(dict.fromkeys(found))
