"""Telling a recipe in English from one in another language, whose allergens the lexicon would miss."""

import re

_ENGLISH_WORDS = """
the and with until into for of to or it add then cup cups tsp tbsp teaspoon teaspoons tablespoon tablespoons oz lb
chopped salt pepper oil sugar flour butter water egg eggs onion garlic milk stir mix bake cook heat large small
fresh sliced ground sauce juice cheese chicken powder rice cream
"""
_FOREIGN_WORDS = """
di della delle il gli le la lo che con per una un nel fino olio sale uova zucchero farina burro latte acqua de del
el los las y en por hasta cucharada cucharadas cucharadita taza tazas aceite sal huevos azúcar harina leche agua du
des les et dans avec pour une au aux cuillère cuillères sel poivre huile oeufs œufs sucre farine beurre lait eau der
die das und mit den dem ein eine einen zu von auf tl salz pfeffer eier zucker mehl milch wasser zwiebel prise com
uma para até colher colheres xícara xícaras ovos açúcar farinha leite água het een van met op zout eieren suiker
bloem melk och på med ägg socker mjölk og af til ja się na łyżka łyżki jajka mąki cukru sól ve bir ile kaşığı
bardağı dan yang dengan sendok garam telur gula và với của muỗng
"""
_ENGLISH, _FOREIGN = frozenset(_ENGLISH_WORDS.split()), frozenset(_FOREIGN_WORDS.split())
_WORD = re.compile(r"[^\W\d_]+")
_OTHER_SCRIPT = re.compile(r"[\u0370-\u1dff\u2e80-\ud7ff]")


def is_english(text: str) -> bool:
    """False only where there is a sign of another language: a list of English food names has no grammar to show."""
    words = _WORD.findall(text[:20_000].lower())
    english = sum(word in _ENGLISH for word in words)
    foreign = sum(word in _FOREIGN or bool(_OTHER_SCRIPT.match(word)) for word in words)
    return foreign < 3 or foreign <= 2 * english
