"""Units of measure, and what an amount of a food weighs."""

from collections.abc import Mapping
from dataclasses import dataclass

from robochef.core.lexicon import Food

ML_PER_CUP = 236.588
GRAMS_PER_OUNCE = 28.3495
CM_PER_INCH = 2.54
# Of something about as thick as a finger.
_GRAMS_PER_INCH = 6


@dataclass(frozen=True, slots=True)
class Unit:
    """A weight has `grams` and a volume has `ml`. Any other unit counts things, whose weight depends on the food."""

    name: str
    # How it is spelt out in a line: "tablespoon", "tablespoons".
    singular: str
    plural: str
    grams: float | None = None
    ml: float | None = None
    # What one usually weighs, for a food that doesn't say.
    usual: float | None = None
    # True for a can, jar or packet, whose size a line may state.
    container: bool = False
    aka: tuple[str, ...] = ()


def _weight(name: str, singular: str, grams: float, aka: str = "") -> Unit:
    return Unit(name, singular, f"{singular}s", grams=grams, aka=tuple(aka.split(",")))


def _volume(name: str, singular: str, ml: float, aka: str = "") -> Unit:
    return Unit(name, singular, f"{singular}s", ml=ml, aka=tuple(aka.split(",")))


def _thing(name: str, usual: float | None, aka: str = "", plural: str = "", container: bool = False) -> Unit:
    plural = plural or name + ("es" if name.endswith(("ch", "sh", "x", "s")) else "s")
    return Unit(name, name, plural, usual=usual, container=container, aka=tuple(aka.split(",")))


def _container(name: str, usual: float, aka: str = "") -> Unit:
    return _thing(name, usual, aka, container=True)


_ALL = (
    _weight("mg", "milligram", 0.001),
    _weight("g", "gram", 1, "gr,grs,gm,gms,grm,grms,gramme,grammes"),
    _weight("kg", "kilogram", 1000, "kgs,kilo,kilos,kilogramme,kilogrammes"),
    _weight("oz", "ounce", GRAMS_PER_OUNCE, "ozs"),
    _weight("lb", "pound", 16 * GRAMS_PER_OUNCE, "lbs"),
    _volume("ml", "milliliter", 1, "mls,millilitre,millilitres,cc"),
    _volume("cl", "centiliter", 10, "centilitre,centilitres"),
    _volume("dl", "deciliter", 100, "decilitre,decilitres"),
    _volume("l", "liter", 1000, "litre,litres,ltr,ltrs,lt"),
    _volume("tsp", "teaspoon", ML_PER_CUP / 48, "t,ts,tsps,tspn,teasp,teaspoonful,teaspoonfuls,teaspoonsful"),
    _volume("dessertspoon", "dessertspoon", 10, "dsp,dstspn,dessertspoonful,dessert spoon,dessert spoons"),
    _volume(
        "tbsp",
        "tablespoon",
        ML_PER_CUP / 16,
        "tb,tbs,tbl,tbls,tbsps,tblsp,tbspn,tablesp,tablespoonful,tablespoonfuls,tablespoonsful",
    ),
    _volume("fl oz", "fluid ounce", ML_PER_CUP / 8, "fl,floz,fl ounce,fl ounces,fluid oz"),
    _volume("cup", "cup", ML_PER_CUP, "c,cupful,cupfuls"),
    _volume("pint", "pint", 2 * ML_PER_CUP, "pt,pts"),
    _volume("quart", "quart", 4 * ML_PER_CUP, "qt,qts"),
    _volume("gallon", "gallon", 16 * ML_PER_CUP, "gal,ga"),
    _thing("pinch", 0.35, "pn,smidgen"),
    _thing("dash", 0.6, "ds"),
    _thing("drop", 0.05, "dr"),
    _thing("splash", 10, "glug,glugs,squeeze,squeezes,squirt,squirts"),
    _thing("drizzle", 7),
    _thing("sprinkle", 1, "sprinkling,dusting"),
    _thing("grind", 0.1, "grinding,grindings,grating,gratings,turn,turns"),
    _thing("dollop", 20, "spoonful,spoonfuls,spoon,spoons"),
    _thing("knob", 15, "pat,pats,thumb,thumbs"),
    _thing("handful", 30, "handfuls,handfull,fistful,fistfuls"),
    _thing("scoop", 65),
    _thing("shot", 44, "jigger,jiggers"),
    _thing("glass", 200, "glassful,mug,mugs,ladle,ladles,ladleful,ladlefuls"),
    _thing("inch", _GRAMS_PER_INCH),
    _thing("cm", None, "centimeter,centimeters,centimetre,centimetres", plural="cm"),
    _thing("clove", 3),
    _thing("slice", 25, "sl,rasher,rashers"),
    _thing("strip", 10),
    _thing("wedge", 15),
    _thing("piece", None, "pc,pcs,chunk,chunks"),
    _thing("bunch", 100, "bn,bundle,bundles"),
    _thing("sprig", 1, "branch,branches"),
    _thing("leaf", 0.5, plural="leaves"),
    _thing("stalk", None, "stem,stems"),
    _thing("rib", None),
    _thing("spear", None),
    _thing("head", 500),
    _thing("bulb", None),
    _thing("ear", 100, "cob,cobs"),
    _thing("pod", None),
    _thing("stick", None),
    _thing("sheet", None),
    _thing("fillet", None, "filet,filets"),
    _thing("link", None),
    _thing("rack", 900, "slab,slabs"),
    _thing("loaf", 450, plural="loaves"),
    _thing("square", 28),
    _thing("cube", 10),
    _thing("ball", 125),
    _thing("nest", 50),
    _thing("floret", 15, "flowerets"),
    _thing("ring", 10),
    _thing("twist", 1),
    _container("log", 115),
    _container("sleeve", 120),
    _container("bar", 100),
    _container("block", 300, "brick,bricks"),
    _container("can", 400, "cn,tin,tins"),
    _container("jar", 340),
    _container("bottle", 355),
    _container("package", 300, "pk,pkg,pkgs,pack,packs,packet,packets,pkt,pkts"),
    _container("envelope", 10, "env,sachet,sachets"),
    _container("pouch", 250),
    _container("bag", 300),
    _container("box", 400),
    _container("carton", 450, "ct"),
    _container("container", 225, "tub,tubs,pot,pots"),
    _container("tube", 200),
    _container("basket", 250, "punnet,punnets"),
)

UNITS: Mapping[str, Unit] = {unit.name: unit for unit in _ALL}

# Every way to write a unit, in lower case.
SPELLINGS: Mapping[str, Unit] = {
    word: unit for unit in _ALL for word in (unit.name, unit.singular, unit.plural, *unit.aka) if word
}

# Units that mean one natural piece of the food, unless the food gives them a weight of their own.
_WHOLE = frozenset({"piece", "stalk", "rib", "spear", "head", "bulb", "ear", "pod", "stick", "sheet", "fillet", "link"})
# Of a food that only seasons a dish, these hold little.
_SMALL_PACKS = frozenset({"package", "bag", "pouch", "container", "box"})


def find_unit(word: str) -> Unit | None:
    """The unit that a word or an abbreviation stands for. A capital T is a tablespoon, and a small one a teaspoon."""
    word = " ".join(word.replace(".", " ").split())
    return UNITS["tbsp"] if word == "T" else SPELLINGS.get(word.lower())


def grams_per_ml(food: Food | None) -> float:
    """A food's density. One that has none is taken to pour like water if it is a liquid, and else to be chopped."""
    if food and food.cup:
        return food.cup / ML_PER_CUP
    return 1.0 if food is None or food.liquid else 0.65


def to_grams(food: Food | None, quantity: float, unit: str | None) -> float | None:
    """What so many of a canonical unit weigh, or so many pieces if there is no unit. None if that can't be told."""
    each = _grams_in_one(food, UNITS[unit] if unit else None)
    return None if each is None else quantity * each


def _grams_in_one(food: Food | None, unit: Unit | None) -> float | None:
    if unit and unit.grams:
        return unit.grams
    if food is None:
        return None
    if unit is None:
        return food.piece
    if unit.ml:
        return unit.ml * grams_per_ml(food)
    if unit.name == "cm":
        return food.weights.get("inch", _GRAMS_PER_INCH) / CM_PER_INCH
    for name in (unit.name, *unit.aka):
        if name in food.weights:
            return food.weights[name]
    if food.piece and (unit.name == food.piece_unit or (unit.name in _WHOLE and not food.piece_unit)):
        return food.piece
    if unit.usual and food.dose and unit.name in _SMALL_PACKS:
        return min(unit.usual, 2 * food.dose)
    return unit.usual or food.piece
