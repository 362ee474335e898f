import gzip
import shutil

import pytest

from robochef.core.datafiles import DATA
from robochef.core.errors import Refusal
from robochef.core.lexicon.food import Nutrients
from robochef.core.lexicon.store import load_lexicon
from robochef.models.training.nutrients import write_nutrients

# Number, name, water, kcal, protein, fat, ash, carbohydrate, fiber, sugar, five minerals, sodium.
TABLE = """\
~00001~^~PURÉE^SMOOTH~^80^70^2^1.5^1^15^3^^10^1^20^30^200^45\r
~00002~^~UNUSED~^10^400^9^9^1^70^3^5^10^1^20^30^200^5\r
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "ABBREV.txt.gz").write_bytes(gzip.compress(TABLE.encode("latin-1")))
    (tmp_path / "roles.yaml").write_text("puree: {}\n")
    (tmp_path / "nutrients.csv").write_text("usda\n")
    (tmp_path / "foods").mkdir()
    return tmp_path


def test_the_table_holds_the_entries_in_use(folder):
    (folder / "foods" / "a.yaml").write_text('mash: {roles: [puree], usda: "00001"}\n')
    write_nutrients(folder, folder)
    assert load_lexicon(folder)["mash"].nutrients == Nutrients(70, 2, 1.5, 15, 0, 45)
    assert "00002" not in (folder / "nutrients.csv").read_text()


def test_a_wrong_number_is_refused_and_the_table_kept(folder):
    (folder / "foods" / "a.yaml").write_text('mash: {roles: [puree], usda: "99999"}\n')
    with pytest.raises(Refusal, match=r"99999 \(mash\)"):
        write_nutrients(folder, folder)
    assert (folder / "nutrients.csv").read_text() == "usda\n"


def test_the_shipped_table_is_what_the_usda_files_give(shared, tmp_path):
    data = shutil.copytree(DATA, tmp_path / "data")
    write_nutrients(shared / "reference" / "usda", data)
    assert (data / "nutrients.csv").read_text() == (DATA / "nutrients.csv").read_text()
