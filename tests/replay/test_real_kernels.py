"""Kernels in the sandbox on real torch. `cpu_only_build` and `matmul_shape` run in the commands' tests."""

import shutil
import subprocess
import sys

import pytest

from tests.replay import logs
from triage.replay.experiments import experiment_of
from triage.replay.sandbox import Limits, run_script
from triage.replay.script import script
from triage.replay.selftest import Recording, check, example_plans

PLANS = example_plans()
ON_GPU = [label for label, plan in PLANS.items() if experiment_of(plan).needs().gpus]
ON_CPU = [label for label in PLANS if label not in (*ON_GPU, "cpu_only_build", "matmul_shape")]


def checked(runner, label):
    return check(label, Recording(plan=PLANS[label], result=runner.run(PLANS[label])))


@pytest.mark.parametrize("label", ON_CPU)
def test_cpu_kernel(real_runner, label):
    outcome = checked(real_runner, label)
    assert (outcome.replay.verdict, outcome.replay.fix) == ("reproduced", "passed"), outcome.recording
    assert real_runner.inventory.interpreters[0].folders["site-packages"] not in str(outcome.recording)


@pytest.mark.parametrize("label", ON_GPU)
def test_gpu_kernel(real_runner, label):
    outcome = checked(real_runner, label)
    if outcome.outcome == "not run":
        pytest.skip(outcome.note)
    assert outcome.outcome == "ok", outcome.recording


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("cc"), reason="needs Linux and a C compiler")
def test_the_libcuda_kernel_hides_and_restores_one_name_of_a_stub_library(tmp_path):
    compile_stub = ["cc", "-shared", "-Wl,-soname,libcuda.so.1", "-xc", "/dev/null", "-o", "libcuda.so.1.2"]
    subprocess.run(compile_stub, cwd=tmp_path, check=True)
    for name in ("libcuda.so.1", "libcuda.so"):
        (tmp_path / name).symlink_to("libcuda.so.1.2")
    (tmp_path / "torch.py").write_text(
        "import ctypes, unittest.mock\n"
        "ctypes.CDLL('libcuda.so.1')\n"
        "ones = unittest.mock.Mock(**{'return_value.sum.return_value.item.return_value': 2.0})\n"
    )
    plan, outputs = PLANS["libcuda_missing"], {}
    for role in ("control", "trigger", "fix"):
        paths = dict.fromkeys(("LD_LIBRARY_PATH", "PYTHONPATH"), str(tmp_path))
        finished = run_script(sys.executable, script(experiment_of(plan)), role, Limits(), paths)
        outputs[role] = (finished.status, finished.output)
    outcome = check("libcuda_missing", Recording(plan=plan, result=logs.result(outputs)))
    assert (outcome.outcome, outcome.replay.verdict) == ("ok", "inconclusive"), outputs
