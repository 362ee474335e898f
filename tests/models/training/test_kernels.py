import numpy as np
import pytest

from robochef.models.training.kernels import KernelMachine, blend


def test_a_kernel_machine_learns_what_no_single_token_tells():
    meanings = [[], ["a"], ["b"], ["c"], ["d"], ["a"]]
    bags = np.array([[1, 3], [2, 4], [1, 4], [2, 3]] * 3)
    machine = KernelMachine(meanings, bags, np.eye(2, dtype="float32")[[0, 0, 1, 1] * 3], ridge=0.1)
    # Token 5 was never seen, and means what token 1 does.
    found = machine.probabilities(np.array([[3, 1, 0], [0, 2, 3], [5, 4, 0], [0, 0, 0]]))
    assert found[:3].argmax(1).tolist() == [0, 1, 1]
    assert found[3] == pytest.approx([0.5, 0.5], abs=0.01)


def test_a_blend_holds_each_token_once():
    blends = blend(np.random.default_rng(0), np.array([[1, 2, 0], [0, 2, 3]]), 200, least=1, most=1)
    assert {tuple(bag[bag > 0]) for bag in blends} == {(1, 2), (2, 3), (1, 2, 3)}
