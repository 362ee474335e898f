import json
import shutil
import subprocess
import sys

import pytest

from robochef.core.errors import Refusal
from robochef.models.bundle import SHIPPED, load_bundle
from robochef.models.parts import seal


@pytest.fixture
def copy(tmp_path):
    for name in ("vocabulary", "actions", "amounts"):
        shutil.copytree(SHIPPED / name, tmp_path / name)
    return tmp_path


def test_every_shipped_file_passes_its_checksum_and_the_whole_is_small(bundle):
    files = [(part, name) for part in bundle.parts for name in part.manifest["files"]]
    assert sum(len(bundle.part(part.folder.name).read(name)) for part, name in files) < 40_000_000
    assert not [name for _, name in files if name.endswith((".pt", ".pkl", ".pickle"))]


def test_the_environment_names_the_bundle(copy, monkeypatch):
    monkeypatch.setenv("ROBOCHEF_BUNDLE", str(copy))
    assert load_bundle().folder == copy
    assert load_bundle(SHIPPED).folder == SHIPPED


def test_a_folder_with_no_bundle_is_refused(tmp_path):
    with pytest.raises(Refusal, match="no model bundle"):
        load_bundle(tmp_path)


def test_a_damaged_file_is_refused_and_the_other_parts_still_load(copy):
    path = copy / "amounts" / "network.onnx"
    path.write_bytes(path.read_bytes()[:-1])
    with pytest.raises(Refusal, match=r"amounts part .* fails its checksum"):
        _ = load_bundle(copy).amounts
    assert "bake" in load_bundle(copy).actions.names


def test_a_missing_part_is_refused(copy):
    with pytest.raises(Refusal, match=r"sampler part .* missing"):
        _ = load_bundle(copy).sampler


def test_a_part_is_not_served_with_another_vocabulary(copy):
    version = load_bundle(copy).version
    path = copy / "vocabulary" / "vocabulary.json"
    vocabulary = json.loads(path.read_text())
    path.write_text(json.dumps({**vocabulary, "names": vocabulary["names"][::-1]}))
    seal(path.parent, built_on={})
    assert load_bundle(copy).version != version
    with pytest.raises(Refusal, match="trained with another vocabulary"):
        _ = load_bundle(copy).amounts


def test_serving_imports_no_training_library():
    code = (
        "import sys; from robochef.models.bundle import load_bundle; b = load_bundle(); "
        "b.sampler, b.classifier, b.amounts, b.actions, b.paper.sampler, b.paper.amounts, b.paper.courses; "
        "print(sorted({'torch', 'sklearn', 'scipy', 'onnx'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
