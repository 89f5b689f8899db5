import pickle
import random

import pytest

from triage.errors import InputError
from triage.project import Project
from triage.project.layout import states_requirements
from triage.project.requirement import confines, overlap

FILES = {
    "requirements.txt": (
        "--extra-index-url https://example.org/simple\n"
        "# the old API\n"
        "Gym[atari] == 0.21.0  # keep\n"
        "numpy>=1.20,\\\n  <1.24 --hash=sha256:00\n"
        "-e git+https://github.com/lab/walker.git#egg=walker_env\n"
        "-r other.txt\n"
    ),
    "pyproject.toml": (
        '[project]\nrequires-python = ">=3.8"\ndependencies = ["gym[atari]==0.21.0", "numpy>=1.20,<1.24"]\n'
        '[project.optional-dependencies]\nplots = ["seaborn==0.12"]\n'
    ),
    "setup.py": (
        'from setuptools import setup\nBASE = ["gym[atari]==0.21.0"]\nBASE += ["numpy>=1.20,<1.24"]\n'
        'setup(install_requires=BASE + read(), extras_require={"plots": ["seaborn==0.12"]}, about="\\d")\n'
    ),
    "setup.cfg": (
        "[options]\ninstall_requires =\n    gym[atari]==0.21.0\n    numpy>=1.20,<1.24  # 100%\n"
        "[options.extras_require]\nplots = seaborn==0.12\n"
    ),
    "environment.yml": (
        "name: rl\ndependencies:\n  - conda-forge::numpy>=1.20,<1.24\n  - pip:\n    - gym[atari]==0.21.0\n"
    ),
}


def pins(project, *names, **machine):
    return [str(project.pin(name, **machine)) for name in names]


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")]
)
def test_every_format_however_it_was_saved(tmp_path, name, encoding, newline):
    (tmp_path / name).write_text(FILES[name], encoding=encoding, newline=newline)
    project = Project.from_directory(tmp_path)
    assert pins(project, "gym", "NumPy", "seaborn") == ["gym[atari]==0.21.0", "numpy>=1.20,<1.24", "None"]
    assert pickle.loads(pickle.dumps(project)) == project


def test_poetry():
    text = (
        '[tool.poetry.dependencies]\npython = "~3.10"\ntorch = "^1.12.1"\ngym = "^0.23.1"\ntyro = "0.5.10"\n'
        'jax = {version = "0.4.8", optional = true}\nwalker = {git = "https://example.org/walker"}\n'
    )
    project = Project.from_files({"pyproject.toml": text})
    expected = ["python>=3.10,<3.11", "torch>=1.12.1,<2", "gym>=0.23.1,<0.24", "tyro==0.5.10", "None"]
    assert pins(project, "python", "torch", "gym", "tyro", "jax") == expected
    assert not project.listed("walker").from_index


def test_conda_spellings():
    text = "dependencies:\n- python=3.8\n- pytorch=1.8.1=py3.8_cuda10.2_0\n- scipy 1.7.*\n- pip\n"
    project = Project.from_files({"conda_env.yml": text})
    assert pins(project, "python", "torch", "scipy") == ["python==3.8.*", "torch==1.8.1", "scipy==1.7.*"]


def test_markers_bind_only_a_machine_that_is_known_to_meet_them():
    text = 'numpy<2; python_version < "3.9"\nnumpy>=2; python_version >= "3.9"\n'
    text += 'ray==2.0; sys_platform == "linux"'
    project = Project.from_files({"requirements.txt": text})
    assert pins(project, "numpy", "ray", python="3.8", os="linux") == ["numpy<2", "ray==2.0"]
    assert pins(project, "numpy", "ray", python="3.11", os="windows") == ["numpy>=2", "None"]
    assert pins(project, "numpy", "ray") == ["None", "None"]


def test_the_narrowest_pin_binds_and_files_that_disagree_bind_nothing():
    project = Project.from_files(
        {
            "setup.py": 'setup(install_requires=["gym>=0.21"])',
            "requirements-old.txt": "gym==0.23.1\ntorch==1.8.1",
            "requirements-new.txt": "torch==2.4.0",
            "requirements-dev.txt": "numpy==1.19",
        }
    )
    assert pins(project, "gym", "torch", "numpy") == ["gym==0.23.1", "None", "None"]


def test_setup_py_is_never_run(tmp_path):
    witness = tmp_path / "ran"
    (tmp_path / "setup.py").write_text(f"open({str(witness)!r}, 'w')\nsetup(install_requires=['gym<0.26'])")
    assert pins(Project.from_directory(tmp_path), "gym") == ["gym<0.26"]
    assert not witness.exists()


def test_a_broken_file_is_named_and_the_rest_are_read():
    project = Project.from_files({"setup.py": "print 'old'", "requirements.txt": "gym<0.26"})
    assert pins(project, "gym") == ["gym<0.26"]
    assert project.unreadable[0].startswith("setup.py cannot be parsed")


def test_own_modules(tmp_path):
    for path in (
        "train.py",
        "src/agent/__init__.py",
        "src/agent/nets/__init__.py",
        "venv/lib/six.py",
        "wandb/a.py",
    ):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).touch()
    (tmp_path / "requirements.txt").write_text("wandb")
    project = Project.from_directory(tmp_path)
    names = ("train", "agent.nets", "nets", "six", "wandb")
    assert [name for name in names if project.module(name)] == ["train", "agent.nets"]


def test_the_repositorys_name_alone_gives_its_module():
    assert Project.from_files({}, repository="lab/ml-agents").module("mlagents.trainers")


def test_which_files_are_worth_fetching():
    assert all(map(states_requirements, [*FILES, "requirements/base.txt", "dev-requirements.txt"]))
    assert not any(map(states_requirements, ["README.md", "docs/requirements.txt", "../requirements.txt"]))


def test_a_link_out_of_the_repository_is_not_followed(tmp_path):
    (tmp_path / "outside").write_text("gym==0.21")
    (tmp_path / "clone").mkdir()
    (tmp_path / "clone" / "requirements.txt").symlink_to(tmp_path / "outside")
    assert Project.from_directory(tmp_path / "clone").requirements == ()


def test_a_missing_folder_is_refused(tmp_path):
    with pytest.raises(InputError, match="not a folder"):
        Project.from_directory(tmp_path / "absent")


@pytest.mark.parametrize(
    ("first", "second", "meet", "inside"),
    [
        ("==1.8.1+cu111", "<2", True, True),
        ("~=1.23.0", ">=1.24", False, False),
        (">1.0,<1.0.1", "", True, True),
        ("==3.10.*", ">=3.10.1,<=3.10.12", True, False),
        ("<=0.25", ">=0.25,!=0.25", False, False),
        ("==2.0.0rc1", "==2.0.0rc1", True, True),
    ],
)
def test_specifier_arithmetic(first, second, meet, inside):
    assert (overlap(first, second), confines(first, second)) == (meet, inside)


@pytest.mark.parametrize("name", FILES)
def test_no_damage_raises_or_lets_shell_syntax_into_a_requirement(name):
    chance = random.Random(name)
    scraps = [
        *"\n\0 \"'[]{}()=<>~;:@#*&!|`$\\%-,.",
        "===",
        "\ud800",
        "[" * 300,
        "9" * 5000,
        "; os_name",
        "&a [*a]",
    ]
    for _ in range(300):
        text = FILES[name]
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(scraps) + text[at + chance.randrange(3) :]
        project = Project.from_files({name: text})
        for requirement in project.requirements:
            assert not set(str(requirement)) & set(" \n\"'`$;&|\\%"), text
            pin = project.pin(requirement.name, "3.10", "linux")
            assert pin is None or pin.name == requirement.name


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("unit", ["[", "a.", "1+", "- ", "a==1\n", " "])
def test_large_repetitive_files_are_bounded(name, unit):
    assert len(Project.from_files({name: unit * 20_000}).requirements) <= 1000


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("requirements.txt", "-r deps/core.in  # shared"),
        ("requirements.txt", "--requirement=./deps/core.in"),
        ("requirements.txt", "-c deps\\core.in"),
        ("requirements/base.txt", "-r ../deps/core.in"),
        ("environment.yml", "dependencies:\n  - pip:\n    - -r file:deps/core.in"),
    ],
)
def test_includes_are_followed_from_the_file_that_names_them(tmp_path, name, line):
    files = {name: line, "deps/core.in": "gym==0.21.0\n-r more.txt", "deps/more.txt": "-r core.in\nnumpy<2"}
    for path, text in files.items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(text + "\n", newline="\r\n")
    project = Project.from_directory(tmp_path)
    assert pins(project, "gym", "numpy") == ["gym==0.21.0", "numpy<2"]
    assert project.pin("numpy").file == "deps/more.txt"


def test_an_include_never_leaves_the_folder(tmp_path):
    (tmp_path / "outside.txt").write_text("gym==0.21")
    (tmp_path / "clone").mkdir()
    lines = ["-r ../outside.txt", f"-r {tmp_path}/outside.txt", "-r a/../../outside.txt", "-r absent.txt"]
    (tmp_path / "clone" / "requirements.txt").write_text("\n".join([*lines, "numpy<2"]))
    assert pins(Project.from_directory(tmp_path / "clone"), "gym", "numpy") == ["None", "numpy<2"]


def test_an_included_file_binds_only_if_the_file_that_includes_it_does():
    files = {"requirements.txt": "-r extra.txt", "requirements-dev.txt": "-r tools.txt\n-r requirements.txt"}
    project = Project.from_files(files | {"extra.txt": "gym<0.26", "tools.txt": "numpy<2"})
    assert pins(project, "gym", "numpy") == ["gym<0.26", "None"]
    assert project.listed("numpy").optional


def test_the_packages_own_requirement_outlasts_a_list_that_contradicts_it():
    files = {"setup.py": 'setup(install_requires=["torch==2.4.1"])', "requirements-maze.txt": "torch==2.7.1"}
    assert pins(Project.from_files(files), "torch") == ["torch==2.4.1"]
