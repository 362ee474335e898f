import gzip

import pytest

from robochef.core.errors import Refusal
from robochef.core.terms import Course, Cuisine
from robochef.models.training.corpus import load_split
from robochef.models.training.records import SPLITS, read_split
from tests.models.tiny_corpus import records, write

CONTEST = """<RECIPES><RECIPE><TI>Leek Soup</TI><CAT>Entrée</CAT><IN>2 x Leeks</IN><IN>1/2 ts Salt</IN>
<PR><PS>Boil the leeks</PS><PS> Add salt</PS></PR></RECIPE></RECIPES>"""


def everything(corpus):
    return [example for split in SPLITS for example in load_split(corpus, split)]


def test_lines_become_foods_and_grams(tmp_path):
    lines = ["For the base:", "100 g butter or margarine", "50 g butter", "salt to taste", "1 cup zorbleberries"]
    path = write(tmp_path / "a.jsonl", [{"Ingredients": lines, "cuisine": "Middle Eastern", "course": "Entree"}])
    [example] = everything(path)
    assert [food.name for food in example.foods] == ["butter", "salt"]
    assert example.grams == (150, None)
    assert example.unknown == ("1 cup zorbleberries",)
    assert (example.cuisine, example.course) == (Cuisine.MIDDLE_EASTERN, Course.MAIN)
    assert everything(path) == [example]


def test_the_contest_xml_is_a_corpus(tmp_path):
    (tmp_path / "contest.xml").write_text(CONTEST, encoding="utf-8")
    [example] = everything(tmp_path)
    assert ([food.name for food in example.foods], example.family) == (["leek", "salt"], "soup")
    assert example.course == Course.MAIN


def test_gzip_a_byte_order_mark_and_blank_lines_change_nothing(tmp_path):
    plain = write(tmp_path / "plain.jsonl", records())
    packed = tmp_path / "folder" / "PACKED.JSONL.GZ"
    packed.parent.mkdir()
    packed.write_bytes(gzip.compress(b"\xef\xbb\xbf" + plain.read_bytes().replace(b"\n", b"\r\n\r\n")))
    assert read_split(packed.parent, "train") == read_split(plain, "train")


def test_splits_are_disjoint_and_keep_near_copies_together(tmp_path):
    rows = [{**row, "group": str(number // 2)} for number, row in enumerate(records(400))]
    write(tmp_path / "train.jsonl", rows)
    write(tmp_path / "test.jsonl", [{"group": "own", "ingredients": []}])
    train, valid, test = ({record.group for record in read_split(tmp_path, split)} for split in SPLITS)
    assert test == {"own"}
    assert valid
    assert not train & valid
    assert len(train | valid) == 200


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.jsonl", b'{"ingredients": []}\n{oops', "Line 2 of"),
        ("a.jsonl", b'{"title": "Soup"}', "ingredients: Field required"),
        ("a.jsonl.gz", b"not packed", "can't read"),
        ("notes.txt", b"", "holds no"),
    ],
)
def test_a_bad_corpus_is_refused_with_the_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(Refusal, match=cause):
        read_split(tmp_path, "train")
