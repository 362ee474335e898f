import pytest
import torch
from rich.progress import Progress

from robochef.models.parts import Part, seal
from robochef.models.training import fitting
from robochef.models.training.export import export
from robochef.models.training.job import Job


def trained(folder, fail_at=None):
    torch.manual_seed(0)
    model = torch.nn.Sequential(torch.nn.Linear(3, 8), torch.nn.Dropout(0.5), torch.nn.Linear(8, 1))
    calls = []

    def loss(rng):
        if len(calls) == fail_at:
            raise KeyboardInterrupt
        calls.append(rng)
        return model(torch.from_numpy(rng.random((4, 3), "float32"))).float().square().mean()

    folder.mkdir(exist_ok=True)
    job = Job(folder, [], [], None, folder, folder, 1, Progress(disable=True))
    fitting.fit(job, "model", model, loss, 10, 0.1, 0, by_muon=[model[0].weight])
    return model[0].weight.tolist(), len(calls)


def test_an_interrupted_run_ends_where_an_unbroken_one_does(tmp_path, monkeypatch):
    monkeypatch.setattr(fitting, "_CHECKPOINT_SECONDS", -1)
    unbroken, _ = trained(tmp_path / "a")
    with pytest.raises(KeyboardInterrupt):
        trained(tmp_path / "b", fail_at=6)
    assert trained(tmp_path / "b") == (unbroken, 4)


def test_an_exported_network_is_a_quarter_the_size_and_agrees(tmp_path):
    torch.manual_seed(0)
    model, rows = torch.nn.Linear(256, 256), torch.randn(5, 256)
    export(model, {"rows": rows[:2]}, tmp_path / "n.onnx")
    seal(tmp_path)
    [served] = Part(tmp_path).network("n.onnx").run(None, {"rows": rows.numpy()})
    assert served == pytest.approx(model(rows).detach().numpy(), abs=0.02)
    assert (tmp_path / "n.onnx").stat().st_size < 256 * 256 * 1.1
