"""The releases of Python, torch and the packages that matter to RL."""

import re
from collections.abc import Iterator

from triage.environment.clues import Clue, Weight
from triage.environment.post import Post, Rules
from triage.scan import Match, Pattern

# A space stands for a space, a hyphen, an underscore or nothing.
_SAME_NAME = (
    *("python", "torch", "torchvision", "torchaudio", "torchrl", "tensordict", "triton", "xformers"),
    *("flash attn", "deepspeed", "accelerate", "transformers", "peft", "bitsandbytes", "trl", "vllm"),
    *("sglang", "verl", "openrlhf", "ray", "tensorflow", "tensorflow probability", "tensorboard", "keras"),
    *("jax", "jaxlib", "flax", "brax", "numpy", "scipy", "numba", "protobuf", "setuptools", "cython"),
    *("gym", "gymnasium", "shimmy", "pettingzoo", "supersuit", "ale py", "atari py", "pyglet", "pygame"),
    *("stable baselines3", "stable baselines", "sb3 contrib", "tianshou", "skrl", "rl games", "d4rl"),
    *("mujoco", "mujoco py", "dm control", "pybullet", "robosuite", "sapien", "mani skill", "lerobot"),
    *("warp lang", "rsl rl lib", "opencv python", "huggingface hub", "onnx"),
)
_DISTRIBUTION = {name: name.replace(" ", "-") for name in _SAME_NAME} | {
    "pytorch": "torch",
    "tensorflow gpu": "tensorflow",
    "tf": "tensorflow",
    "sb3": "stable-baselines3",
    "stable baselines 3": "stable-baselines3",
    "ml agents": "mlagents",
    "ml agents envs": "mlagents-envs",
    "isaac gym": "isaacgym",
    "isaac sim": "isaacsim",
    "isaac lab": "isaaclab",
    "rsl rl": "rsl-rl-lib",
    "warp": "warp-lang",
}
_BY_LETTERS = {name.replace(" ", ""): distribution for name, distribution in _DISTRIBUTION.items()}
_SPELLINGS = {name.replace(" ", joint) for name in _DISTRIBUTION for joint in ("", " ", "-", "_")}
_NAME = "|".join(sorted((name.replace(" ", "[ _-]?") for name in _DISTRIBUTION), key=len, reverse=True))
_RELEASE = r"\d{1,4}\.\d{1,3}(?:\.\d{1,3}){0,2}(?:(?:a|b|rc)\d{1,2})?(?:\.?(?:dev|post)\d{0,8})?"
_PLAUSIBLE = {"python": r"(?:2\.[67]|3\.(?:[4-9]|[12]\d))(?!\d)", "torch": r"[0-3]\.\d\d?(?!\d)"}

_NAMED = Pattern(
    rf"(?<![a-z0-9_.-])(?P<name>{_NAME})(?:\[[a-z, ]{{1,24}}\])?"
    r"(?:[ ._]{0,3}(?:version_{0,2}|ver\b\.?|版本[是为]?)\)?)?(?: ?\(e\.g[^)]{0,24}\))?(?: is)?"
    r"""(?P<joint>[ :=|\[("'-]{0,5})v?"""
    rf"(?P<release>{_RELEASE})(?![0-9]|\.[0-9]| ?(?:%|[gm]i?b\b))"
    r"(?:\+(?P<build>cu\d{2,3}|cpu|rocm)| py(?P<python>3\.\d\d?)_(?P<build>cuda\d\d?\.\d|cpu))?",
    [
        name + following
        for name in _SPELLINGS
        for following in (*" =:[(版", "-0", "-1", "-2", "-3", "_v", "._", ".v", *"0123")
    ],
    before=0,
    after=70,
)
_ALREADY_INSTALLED = Pattern(
    r"already satisfied: (?P<name>[\w-]{2,24})[^ ]{0,40} in [^ ]{1,200} (?:\(from [^)]{1,200}\) )?"
    rf"\((?P<release>{_RELEASE})(?:\+(?P<build>cu\d{{2,3}}|cpu|rocm)[\d.]{{0,6}})?\)",
    ["already satisfied: "],
    before=0,
    after=400,
)
_INSTALLED_FOLDER = Pattern(
    rf"-packages[\\/](?P<name>\w{{2,24}})-(?P<release>{_RELEASE})(?:-py\d|\.dist-info)",
    [".egg", ".dist-info"],
    before=70,
    after=12,
)
_ISAAC_SIM_FOLDER = Pattern(
    r"[\\/]isaac[_-]sim[-\\/](?:standalone-)?(?P<release>\d{1,4}\.\d(?:\.\d)?)",
    ["isaac_sim-", "isaac-sim-", "isaac-sim/4", "isaac-sim/5", "isaac-sim/6"],
    before=1,
    after=50,
)
_ISAAC_GYM_PREVIEW = Pattern(
    r"isaac ?gym(?: version)?[ :_(]{0,3}preview[ _]?(?P<number>[1-4])", ["preview"], before=22, after=30
)
# Only where an installer chose the name: an environment called `py37` may hold any release.
_PYTHON_PATH = Pattern(
    r"(?:(?:lib(?:64)?|include|bin)/|lib)python(?P<major>[23])\.(?P<minor>\d\d?)(?![0-9])"
    r"|[\\/]python ?(?P<major>[23])(?P<minor>\d\d?)(?:-32|-64|_64)?[\\/]{1,2}(?:lib|scripts|python|site-p)"
    r"|(?:foundation\.python\.|python\.framework/versions/|library/python/)(?P<major>[23])\.(?P<minor>\d\d?)"
    r"|(?:\.cpython-|\.cp|extensions[\\/]py|module 'gym_)(?P<major>3)(?P<minor>\d\d?)(?![0-9])",
    [
        *("python2", "python3", "python.3", "python.framework", "/python/3", "/python/2"),
        *(".cpython-3", ".cp3", "extensions/py3", "extensions\\py3", "module 'gym_3"),
    ],
    before=12,
    after=36,
)
_PYTHON_HINT = Pattern(
    r"(?:(?<![a-z0-9])(?:py|cp)|[\\/]python-?)(?P<major>3)\.?(?P<minor>[5-9]|1\d)(?![0-9])",
    ["py3", "cp3", "/python3", "\\python3", "/python-3"],
    before=0,
    after=30,
)


def cuda_of_tag(tag: str) -> str:
    """`cu118` and `cuda11.8` are 11.8; `cpu` and `rocm` stay as they are."""
    digits = re.sub(r"\D", "", tag)
    return f"{digits[:-1]}.{digits[-1]}" if digits else tag.lower()


def _release(match: Match, weight: Weight) -> Iterator[Clue]:
    name = _BY_LETTERS.get(re.sub("[ _-]", "", match["name"].lower()))
    release = match["release"].lower()
    if not name or (name in _PLAUSIBLE and not re.match(_PLAUSIBLE[name], release)):
        return
    if name == "python":
        minor = re.sub(r"(\d\.\d+).*", r"\1", release)
        yield Clue(name, minor, weight, *match.span(), release if release != minor else None)
    else:
        yield Clue(name, release, weight, *match.span())
    groups = match.groupdict()
    if name == "torch" and groups.get("build"):
        yield Clue("cuda_build", cuda_of_tag(match["build"]), weight, *match.span())
    elif name in ("torchvision", "torchaudio") and groups.get("build"):
        yield Clue("cuda_build", cuda_of_tag(match["build"]), Weight.HINT, *match.span())
    if groups.get("python"):
        yield Clue("python", match["python"], Weight.TRACE, *match.span())


def _named(match: Match, post: Post) -> Iterator[Clue]:
    weight = post.weigh_words(*match.span())
    # A file's name says what was fetched, which may never have been installed.
    if weight and match["joint"] == "-" and post.paste.flat.startswith(("-cp", "-py", ".tar"), match.end()):
        weight = Weight.HINT
    if weight:
        yield from _release(match, weight)


def _isaac_sim_folder(match: Match, post: Post) -> Iterator[Clue]:
    yield Clue("isaacsim", match["release"], post.weigh_path(match), *match.span())


def _isaac_gym_preview(match: Match, post: Post) -> Iterator[Clue]:
    yield Clue(
        "isaacgym", f"1.0rc{match['number']}", post.weigh_words(*match.span()) or Weight.HINT, *match.span()
    )


def _python_path(match: Match, post: Post) -> Iterator[Clue]:
    yield Clue("python", f"{match['major']}.{match['minor']}", post.weigh_path(match), *match.span())


def _python_hint(match: Match, post: Post) -> Iterator[Clue]:
    if post.weigh_words(*match.span()) or post.paste.flat.startswith(("-cp3", ".egg"), match.end()):
        yield Clue("python", f"3.{match['minor']}", Weight.HINT, *match.span())


RULES: Rules = {
    _NAMED: _named,
    _ALREADY_INSTALLED: lambda match, _: _release(match, Weight.DUMP),
    _INSTALLED_FOLDER: lambda match, post: _release(match, post.weigh_path(match)),
    _ISAAC_SIM_FOLDER: _isaac_sim_folder,
    _ISAAC_GYM_PREVIEW: _isaac_gym_preview,
    _PYTHON_PATH: _python_path,
    _PYTHON_HINT: _python_hint,
}
