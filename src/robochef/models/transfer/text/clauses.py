"""Closing the gap that a food leaves in a sentence when it is taken out."""

import re
from collections.abc import Sequence

from robochef.core.naming.matcher import mentions
from robochef.core.prose import capitalise, join_words
from robochef.models.transfer.edits import Unfit

# Stands where the food was.
GAP = "\0"

VERBS = (
    "add|stir|mix|cook|fry|saut[eé]|simmer|boil|bring|let|allow|pour|season|sprinkle|top|garnish|serve|toss|whisk|beat"
    "|blend|combine|heat|melt|place|put|transfer|remove|set|cover|reduce|turn|bake|roast|grill|spread|fold|drizzle|chop"
    "|slice|peel|grate|cut|drain|give|continue|return|leave|keep|squeeze|scatter|arrange|discard|brush|rub|toast|tear"
    "|ladle|spoon|divide|layer|press|roll|fill|dip|coat|shape|form|chill|refrigerate|cool|strain|knead|process|shake"
)
_BOUNDARY = re.compile(rf"(; |,? (?:and )?then,? |,? and (?=(?:{VERBS})\b)|, (?=(?:{VERBS})\b))", re.IGNORECASE)
_ACTS = re.compile(rf"\b(?:{VERBS}) (?:the|your|in|it|them)\b", re.IGNORECASE)
# These verbs apply the food to something, so without the food there is nothing left to do.
_APPLIES = re.compile(
    r"\b(?:sprinkle|top|garnish|season|brush|drizzle|dust|rub|coat|dot|finish|spread|decorate|wrap|baste|glaze)\b"
    rf"[^{GAP}]*\b(?:with|in) {GAP}",
    re.IGNORECASE,
)
_IN_A_LIST = re.compile(rf"(?<=[\w)])(?:,? (?:and|or|plus)|,) {GAP}(?! (?:is|are|has|have)\b)")
_OPENS_A_LIST = re.compile(rf"{GAP}(?:,? (?:and|or)|,) (?!(?:if|to|until|for|\w+ing)\b)")
_COMPANY = re.compile(
    rf",? (?:(?:topped|garnished|sprinkled|drizzled|along|together) with|followed by|with|alongside) {GAP}"
    r"(?: triangles| wedges| toasts)?(?: on top| on the side| to the side|,? if (?:desired|using|you like))?"
)
_SERVED_ON = re.compile(rf"(?i:(?<=serve)|(?<=hot)|(?<=warm)|(?<=immediately)) (?:over|on|in) {GAP}")
_CONDITION = re.compile(rf"^(?:once|when|after|while|as soon as) [^,]*{GAP}[^,]*, ", re.IGNORECASE)
_ALSO_DONE = re.compile(
    rf",? and {GAP} (?:is|are|has|have|melts|starts?|begins?)\b[^,;.]*|{GAP} (?:is|are|has|have|melts)\b[^,;.]*? and "
)
_COOKS_THE_DISH = re.compile(rf"(?i)\b(?:bake|roast|simmer|oven|grill)\b(?! {GAP})[^{GAP}]*\d")
_TRIMMING = re.compile(
    r"(?i)\b(?:sprinkle|top|garnish|scatter|serve|dust|drizzle|season|grate|chop|tear|squeeze|discard)\b"
)
_UNTIL = re.compile(rf",? (?:or )?(?:until|till) {GAP}[^,;.]*")
_ABOUT_IT = re.compile(
    r"\b(?:it|them|they|fragrant|aromatic|splutter\w*|crackle\w*|pop|melt\w*|crisp\w*|toasted|seconds|set aside)\b",
    re.IGNORECASE,
)
_SAYS_NOTHING = re.compile(r"(?i)serve|(?:it's |this is )?(?:great|good|lovely|delicious)")
# "Add GAP with the garlic" still adds the garlic.
_WENT_WITH = re.compile(rf"(?i)((?:\badd|stir in) ){GAP}(?: \([^()]*\))?,? (?:along |together )?with (?=the |your )")
_DRESSES = re.compile(rf"(?i)\b(?:toss\b[^{GAP}]* with {GAP} to (?:\w+ly )?coat|dress\b[^{GAP}]* with {GAP})")
# The pan is still needed.
_HEATED_IN = re.compile(rf"^(?:Heat|Melt|Warm) {GAP} in (?=(?:an?|the) [^,]*(?:skillet|pan|pot|wok)\b)")
_ONLY_A_CONDITION = re.compile(
    r"(?i)(?:once|when|after|while|whilst|as soon as|meanwhile|in an?|in the|finally|next)\b[^,;]*"
)
_LIST_GOES_ON = re.compile(
    rf", (?!(?:and )?(?:then|until|if|to|for|about|\w+ing|{VERBS})\b)[^.;]*\band\b"
    r"|,? and (?=reserved|approximately|about)"
)
_ASIDE = re.compile(rf" ?\([^()]*{GAP}[^()]*\)")


def close_gaps(sentence: str, careful: bool = False) -> str:
    """The sentence without whatever was said of the missing food. It may be empty."""
    if GAP not in sentence:
        return sentence
    body = _CONDITION.sub("", _ASIDE.sub("", sentence)).rstrip(".! ")
    parts = ["", *_BOUNDARY.split(body)]
    kept: list[str] = []
    dropping = False
    for joint, clause in zip(parts[::2], parts[1::2], strict=True):
        mended = _mend(clause)
        dropping = GAP in mended or (dropping and not mentions(clause) and bool(_ABOUT_IT.search(clause)))
        if dropping and (_COOKS_THE_DISH.search(clause) or (careful and not _TRIMMING.search(clause))):
            raise Unfit("a step that cooks the dish depends on a food that has to go")
        if not dropping:
            kept.append(joint + mended if kept else mended)
    said = "".join(kept)
    is_cut_short = (
        len(parts) > 2 and kept == parts[1:2] and _ONLY_A_CONDITION.fullmatch(said) and not _ACTS.search(said)
    )
    return capitalise(said) + "." if said and not (is_cut_short or _SAYS_NOTHING.fullmatch(said)) else ""


def _mend(clause: str) -> str:
    clause = _UNTIL.sub("", _ALSO_DONE.sub("", clause))
    for pattern in (_IN_A_LIST, _OPENS_A_LIST):
        clause = pattern.sub("", clause)
    if _DRESSES.search(clause):
        raise Unfit("it would lose its dressing")
    clause = _HEATED_IN.sub("Heat ", _WENT_WITH.sub(r"\1", clause))
    if _APPLIES.search(clause) and not re.match(r"\W*serve", clause, re.IGNORECASE):
        return clause
    return _SERVED_ON.sub("", _COMPANY.sub("", clause))


def with_items(sentence: str, start: int, end: int, items: Sequence[str]) -> str:
    """The sentence with other items between two places. The list may go on after them, in words that name no food."""
    goes_on = _LIST_GOES_ON.match(sentence, end)
    return sentence[:start] + ((", ".join(items) if goes_on else join_words(items)) or GAP) + sentence[end:]
