import pytest

from tests.advice.situations import computed, situation

NVRTC = "RuntimeError: nvrtc: error: invalid value for --gpu-architecture (-arch)"
ISAAC_GYM = "Importing module 'gym_38' (/home/user/isaacgym/python/isaacgym/_bindings/gym_38.so)"
INDEX = "--index-url https://download.pytorch.org/whl"


def fixes(text="", **facts):
    return computed("torch-build", situation(text, **{"os": "linux", **facts}))


@pytest.mark.parametrize(
    ("facts", "build"),
    [
        ({"gpu": "RTX 3060", "torch": ["1.8.0", "1.8.1"], "python": "3.8"}, "1.8.1+cu111"),
        ({"gpu": "RTX 3090", "torch": "1.4.0", "python": "3.7"}, "1.8.1+cu111"),
        ({"gpu": "P100", "torch": "2.8.0", "cuda_build": "12.8", "python": "3.11"}, "2.8.0+cu126"),
        ({"gpu": "K80", "torch": "2.8.0", "cuda_build": "12.8", "python": "3.11"}, "2.7.1+cu118"),
        ({"gpu": "RTX 5090", "torch": "2.5.1", "cuda_build": "12.1", "python": "3.10"}, "2.7.1+cu128"),
        ({"gpu": "A100", "torch": "2.13.0", "cuda_build": "13.0", "driver": "535.161.07"}, "2.13.0+cu126"),
        ({"torch": "2.3.1", "cuda_build": "12.1", "cuda_driver": "11.4"}, "2.3.1+cu118"),
        ({"gpu": "T4", "torch": "2.4.1", "cuda_build": "cpu", "cuda_toolkit": "12.2"}, "2.4.1+cu121"),
        ({"os": "windows", "torch": "2.7.1", "cuda_build": "cpu"}, "2.7.1+cu128"),
        ({"os": "windows", "cuda_build": "cpu"}, "2.11.0+cu128"),
    ],
)
def test_the_smallest_change(facts, build):
    (fix,) = fixes(**facts)
    assert fix.command == f"python -m pip install torch=={build} {INDEX}/{build.partition('+')[2]}"


@pytest.mark.parametrize(("python", "build"), [("3.8", "2.0.1+cu118"), ("3.7", "1.13.1+cu117")])
def test_run_time_compilation_needs_a_cuda_that_knows_the_card_or_a_tolerant_torch(python, build):
    (fix,) = fixes(NVRTC, gpu="RTX 4090", torch="1.10.0", cuda_build="11.3", python=python)
    assert f"torch=={build} " in fix.command


def test_with_no_release_shown_the_change_is_measured_from_what_the_error_tells():
    warning = "The current PyTorch install supports CUDA capabilities sm_50 sm_60 sm_70 sm_80 sm_86 sm_90."
    assert "torch==2.7.1+cu128" in fixes(warning, gpu="RTX 5090")[0].command
    assert "torch==2.0.1+cu118" in fixes(NVRTC, gpu="RTX 4070", python="3.10")[0].command


def test_a_driver_is_updated_sooner_than_a_pin_is_broken():
    (fix,) = fixes(gpu="A100", driver="470", torch="2.8.0", cuda_build="12.8", requirements="torch==2.8.0")
    assert "driver to 525 or newer" in fix.text


def test_an_environment_named_after_tensorflow_does_not_hide_torch():
    frame = (
        'File "/opt/envs/tensorflow/lib/python3.8/site-packages/torch/nn/functional.py", line 5, in linear'
    )
    (fix,) = fixes(f"{frame}\nRuntimeError: cublas runtime error", gpu="RTX 3060", torch="1.8.1")
    assert "torch==1.8.1+cu111" in fix.command


def test_flash_attention_is_matched_by_its_wheels_name():
    case = situation(torch="2.6.0", cuda_build="12.4", python="3.10")
    assert "`cu12torch2.6` and `cp310`" in computed("torch-companions", case, package="flash_attn")[0].text


def test_a_build_that_fits_is_not_reinstalled():
    assert fixes(gpu="RTX 4090", torch="2.4.1", cuda_build="12.1", driver="550") == []


def test_an_extension_is_at_fault_where_every_build_of_the_release_fits():
    assert fixes("no kernel image is available", gpu="A100", torch=["2.1.2", "2.2.0"]) == []


@pytest.mark.parametrize(
    "text",
    [
        "CUDA driver version is insufficient for CUDA runtime version",
        "mxnet.base.MXNetError: CUDA: invalid device function",
        "hipErrorNoBinaryForGpu: Unable to find code object",
    ],
)
def test_no_torch_command_where_it_would_be_a_guess(text):
    assert not any(fix.command for fix in fixes(text, python="3.10"))


def test_an_rtx_5090_under_isaac_gym_gets_options_and_no_command():
    for python in ("3.8", None):
        options = fixes(ISAAC_GYM, gpu="RTX 5090", python=python)
        assert "Isaac Gym stops at Python 3.8" in options[0].text
        assert "from source" in options[1].text
        assert not any(option.command for option in options)


def test_isaac_sim_keeps_the_torch_that_it_requires():
    text = 'File "/home/user/IsaacLab/_isaac_sim/kit/python/lib/python3.11/site-packages/a.py", line 1, in b'
    (fix,) = fixes(text, gpu="RTX 5090", python="3.11")
    assert fix.command.startswith(
        "./isaaclab.sh -p -m pip install torch==2.7.0+cu128 torchvision==0.22.0+cu128"
    )


def test_a_python_with_no_build_for_the_card_gets_a_new_environment_first():
    environment, install = fixes("(base) user@host", gpu="RTX 5090", python="3.8", torch="2.4.1")
    assert environment.command == "conda create -n py311 python=3.11"
    assert "torch==2.7.1+cu128" in install.command


def test_a_pin_is_kept_where_it_can_be():
    (fix,) = fixes(gpu="RTX 3090", python="3.8", requirements="torch==1.9.0\ntorchvision")
    assert "torch==1.9.0+cu111 torchvision==0.10.0+cu111 " in fix.command
    assert "pin" not in fix.text


def test_a_pin_that_no_working_build_meets_is_named_as_the_cause():
    (fix,) = fixes(gpu="RTX 5090", python="3.10", requirements="torch==2.5.1")
    assert "`torch==2.5.1` in `requirements.txt`" in fix.text
    assert "pin is the cause" in fix.text
    assert "torch==2.7.1+cu128" in fix.command


@pytest.mark.parametrize(
    ("text", "torch", "command"),
    [
        ("uv run train.py", "2.4.1", f"uv pip install torch==2.4.1+cu118 {INDEX}/cu118"),
        ("Cell In[3], line 1", "2.4.1", f"%pip install torch==2.4.1+cu118 {INDEX}/cu118"),
        (
            "conda install pytorch torchvision cpuonly -c pytorch",
            "2.4.1",
            "conda remove cpuonly\n"
            "conda install pytorch==2.4.1 torchvision==0.19.1 pytorch-cuda=11.8 -c pytorch -c nvidia",
        ),
        (
            "conda install pytorch",
            "2.6.0",
            f"conda remove --force pytorch\npython -m pip install torch==2.6.0+cu118 {INDEX}/cu118",
        ),
    ],
)
def test_the_reporters_package_manager(text, torch, command):
    (fix,) = fixes(text, gpu="RTX 3090", driver="470", torch=torch, cuda_build="cpu")
    assert fix.command == command


def test_an_unnamed_card_that_refused_the_build_gets_no_guess():
    (fix,) = fixes("no kernel image is available", torch="2.8.0", cuda_build="12.8")
    assert fix.command is None


@pytest.mark.parametrize("facts", [{"python": "3.19"}, {"torch": "3.4.0", "cuda_build": "cpu"}])
def test_software_newer_than_the_tables_is_not_downgraded(facts):
    (fix,) = fixes(gpu="RTX 4090", **facts)
    assert fix.command is None


def test_tensorflow_gets_no_torch_command():
    options = fixes("failed to run cuBLAS routine", gpu="RTX 3070", packages={"tensorflow-gpu": "1.15.0"})
    assert "TensorFlow 2.4" in options[0].text
    assert not any(option.command for option in options)


@pytest.mark.parametrize(
    ("facts", "arguments"),
    [
        (
            {"torch": "2.1.2", "cuda_build": "11.8"},
            f"torch==2.1.2+cu118 torchvision==0.16.2+cu118 {INDEX}/cu118",
        ),
        ({"torch": "2.9.1", "cuda_build": "cpu"}, f"torch==2.9.1+cpu torchvision==0.24.1+cpu {INDEX}/cpu"),
        ({"torch": "2.0.0", "os": "macos", "cuda_build": "cpu"}, "torch==2.0.0 torchvision==0.15.1"),
        ({"torch": ["2.3.0", "2.3.1"]}, "torch==2.3.1 torchvision==0.18.1"),
    ],
)
def test_companions(facts, arguments):
    (fix,) = computed("torch-companions", situation(**facts), package="torchvision")
    assert fix.command == f"python -m pip install {arguments}"


@pytest.mark.parametrize(
    ("torch", "package"),
    [
        ("2.6.0a0", "torchvision"),
        (["2.4.1", "2.5.0"], "torchvision"),
        (None, "torchvision"),
        ("2.4.1", "evil"),
    ],
)
def test_no_companion_is_guessed(torch, package):
    assert computed("torch-companions", situation(torch=torch), package=package) == []
