"""One part of a bundle: a folder of plain files and the manifest that vouches for them."""

import hashlib
import io
import json
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from robochef.core.errors import Refusal

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

Array = NDArray[Any]

FORMAT = 1
MANIFEST = "manifest.json"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Part:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @property
    def exists(self) -> bool:
        return (self.folder / MANIFEST).is_file()

    @cached_property
    def manifest(self) -> dict[str, Any]:
        try:
            manifest: dict[str, Any] = json.loads((self.folder / MANIFEST).read_bytes())
        except (OSError, ValueError):
            raise self.refusal("is missing or unreadable") from None
        if manifest.get("format") != FORMAT:
            raise self.refusal("was made by another version of RoboChef")
        return manifest

    @property
    def checksum(self) -> str:
        """Stands for the contents of all the part's files."""
        return digest(json.dumps(self.manifest["files"], sort_keys=True).encode())

    def read(self, name: str) -> bytes:
        path = self.folder / name
        if not path.is_file() or digest(data := path.read_bytes()) != self.manifest["files"].get(name):
            raise self.refusal(f"is damaged ({name} fails its checksum)")
        return data

    def json(self, name: str) -> Any:
        return json.loads(self.read(name))

    def arrays(self, name: str) -> dict[str, Array]:
        return dict(np.load(io.BytesIO(self.read(name)), allow_pickle=False))

    def network(self, name: str) -> "InferenceSession":
        """An ONNX network that runs on the calling thread alone."""
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.enable_cpu_mem_arena = False
        # Reading checks the file. A session that is given the bytes keeps a copy of them for life.
        self.read(name)
        return onnxruntime.InferenceSession(self.folder / name, options, providers=["CPUExecutionProvider"])

    def refusal(self, fault: str) -> Refusal:
        return Refusal(
            f"The {self.folder.name} part of the model bundle in {self.folder.parent} {fault}. "
            "Run `robochef train` again, or reinstall RoboChef and unset ROBOCHEF_BUNDLE."
        )


def seal(folder: Path, **facts: Any) -> None:
    """Write the manifest of a finished part."""
    files = {path.name: digest(path.read_bytes()) for path in sorted(folder.iterdir()) if path.name != MANIFEST}
    text = json.dumps({"format": FORMAT, "files": files, **facts}, indent=2)
    (folder / MANIFEST).write_text(text + "\n", encoding="utf-8")
