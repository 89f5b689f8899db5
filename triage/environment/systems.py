"""The operating system, from its name or from the paths and messages that give it away."""

from collections.abc import Iterator

from triage.environment.clues import Clue, Weight, best_first, settle
from triage.environment.post import Post, Reader, Rules
from triage.paste import Paste
from triage.report import Fact
from triage.scan import Match, Pattern

_DISTRIBUTIONS = {
    name.lower().replace(" ", ""): name
    for name in (
        *("Ubuntu", "Debian", "CentOS", "Fedora", "RHEL", "Red Hat", "Manjaro", "openSUSE", "NixOS"),
        *("Gentoo", "Pop!_OS", "Arch Linux", "Linux Mint", "Rocky Linux", "Amazon Linux", "AlmaLinux"),
        "Alpine Linux",
    )
}
_SETTINGS = ("WSL", "Docker", "Colab", "Kaggle", "Jupyter", "aarch64")
_HOSTED = {"wsl": "WSL", "colab": "Colab", "kaggle": "Kaggle"}
ANY_SYSTEM = ""
"""The value of a clue that adds a detail to whichever system it turns out to be."""

# Unlike `\b`, these let a name touch Chinese text.
_START = r"(?<![a-z0-9_.-])"
_END = r"(?![a-z0-9_]|[.-][a-z])"

_LINUX = Pattern(
    rf"{_START}(?:(?P<name>[xkl]?ubuntu|debian|centos|fedora|rhel|red ?hat|manjaro|opensuse|nixos|gentoo"
    r"|pop!?[_ ]?os|(?:arch|rocky|amazon|alma|alpine) ?linux|linux mint)"
    r"(?:(?: gnu/linux| linux| version| release| server)?[ :-]{0,2}(?P<release>\d\d?(?:\.\d\d?)?)(?!\d| ?-?bit))?"
    rf"|linux(?P<platform>-\d\.\d)?)(?(platform)|{_END})",
    [
        *("linux", "ubuntu", "debian", "centos", "fedora", "rhel", "red hat", "redhat", "manjaro"),
        *("opensuse", "nixos", "gentoo", "pop!", "pop os", "pop_os", "popos"),
    ],
    before=8,
    after=50,
)
_WINDOWS = Pattern(
    rf"{_START}(?:win(?:dows?)?[ -]?(?P<release>1[01]|7|8\.1|8|server)(?![0-9])|windows{_END})",
    ["windows", "window 1", "win1", "win 1", "win7", "win 7", "win8", "win-1"],
    before=0,
    after=40,
)
_MACOS = Pattern(
    rf"{_START}(?:(?:mac ?os(?: ?x)?|os ?x)(?:[ :-]{{0,2}}(?:[a-z]{{3,8}} ){{0,2}}v?(?P<release>10\.\d\d|[12]\d)"
    rf"(?![0-9]))?|mac ?book(?:pro|air)?|i?mac|apple silicon|darwin){_END}",
    [
        "macos",
        "mac os",
        "osx",
        "os x",
        "macbook",
        "mac ",
        "mac.",
        "mac,",
        "mac)",
        "mac?",
        "apple sil",
        "darwin",
    ],
    before=1,
    after=50,
)
_SETTING = Pattern(
    rf"{_START}(?P<name>wsl|colab|kaggle|docker|jupyter|subsystem (?:for linux|on windows))"
    rf"(?:-? ?[12]|oratory|lab)?{_END}",
    ["wsl", "colab", "kaggle", "docker", "jupyter", "subsystem "],
    before=0,
    after=45,
)
# Machines that built a wheel leave their paths in its messages.
_WINDOWS_PATH = Pattern(
    r"(?<![a-z0-9%])[a-z]:(?:\\{1,2}|/(?=users/|program))"
    r"(?!actions-runner|buildagent|[abw]\\|cb\\|ci\\|bld\\|n\b|[nt][ \\\"'])\w[\w .-]{0,40}[\\/]"
    r"|\\lib\\{1,2}site-packages",
    [":\\", ":/users/", ":/program", "\\site-packages"],
    before=6,
    after=50,
)
_UNIX_PATH = Pattern(
    r"(?<![\w.:~-])/(?:(?P<macos>(?-i:Users|Library|Applications|Volumes)|opt/homebrew|usr/local/cellar"
    r"|(?:private/)?var/folders)|(?P<wsl>mnt/[cde]|usr/lib/wsl)|(?P<colab>content)|(?P<kaggle>kaggle)"
    r"|home\d?|root|opt/conda|usr/lib(?:64|/python[23][.\d]{0,3}|/\w{3,7}-linux-gnu)|dev/shm|mnt|scratch"
    r"|workspace|isaac-sim)/(?!runner/|distiller/|conda-bld|conda/feedstock|builder/)|/dist-packages/",
    [
        *("/users/", "/library/", "/applications/", "/volumes/", "/opt/homebrew/", "/usr/local/cellar/"),
        *("/var/folders/", "/mnt/", "/usr/lib", "/content/", "/kaggle/", "/home", "/root/", "/opt/conda/"),
        *("/dev/shm/", "/scratch/", "/workspace/", "/isaac-sim/", "/dist-packages/"),
    ],
    before=8,
    after=45,
)


def _linux(match: Match, post: Post) -> Iterator[Clue]:
    weight = Weight.DUMP if match["platform"] else post.weigh_words(*match.span())
    # The compiler's banner names the system that built it.
    if not weight or post.paste.flat.endswith(("(", "GNU/"), 0, match.start()):
        weight = weight and Weight.TRACE
    if weight:
        spelled = (match["name"] or "").lower().replace(" ", "")
        name = _DISTRIBUTIONS.get(
            "ubuntu" if "ubuntu" in spelled else "pop!_os" if "pop" in spelled else spelled
        )
        release = match["release"]
        if name == "Ubuntu" and release and release.endswith(".4"):
            release = f"{release[:-1]}04"
        yield Clue("os", "linux", weight, *match.span(), f"{name} {release}" if release else name)


def _windows(match: Match, post: Post) -> Iterator[Clue]:
    release = match["release"]
    if not release and match[0] == "windows":
        # The plain noun: "two windows open".
        before = post.paste.flat[max(match.start() - 12, 0) : match.start()].lower()
        if not before.endswith(
            ("on ", "in ", "using ", "under ", "bit ", ": ", "for ", "use ", "my ", "[", "(")
        ):
            return
    if weight := post.weigh_words(*match.span()):
        yield Clue("os", "windows", weight, *match.span(), release and f"Windows {release.title()}")


def _macos(match: Match, post: Post) -> Iterator[Clue]:
    if match[0].lower() == "mac" and post.paste.flat[match.end() : match.end() + 5].lower() in (
        " addr",
        " = ma",
    ):
        return
    if weight := post.weigh_words(*match.span()):
        yield Clue("os", "macos", weight, *match.span(), match["release"] and f"macOS {match['release']}")


def _setting(match: Match, post: Post) -> Iterator[Clue]:
    weight = post.weigh_words(*match.span())
    if not weight:
        return
    name = match["name"].lower()
    if name == "jupyter":
        yield Clue("os", ANY_SYSTEM, weight, *match.span(), "Jupyter")
    elif name in ("docker", "kaggle"):
        yield Clue("os", "linux", Weight.HINT, *match.span(), name.title())
    else:
        yield Clue("os", "linux", weight, *match.span(), _HOSTED.get(name, "WSL"))


def _windows_path(match: Match, post: Post) -> Iterator[Clue]:
    yield Clue("os", "windows", post.weigh_path(match), *match.span())


def _unix_path(match: Match, post: Post) -> Iterator[Clue]:
    system = "macos" if match["macos"] else "linux"
    yield Clue("os", system, post.weigh_path(match), *match.span(), _HOSTED.get(match.lastgroup or ""))


def _sign(system: str, weight: Weight, *texts: str, detail: str | None = None) -> tuple[Pattern, Reader]:
    """Fixed text that shows a system."""

    def read(match: Match, post: Post) -> Iterator[Clue]:
        if match.start() not in post.source:
            yield Clue("os", system, weight, *match.span(), detail)

    source = "|".join(text.replace(".", r"\.").replace("[", r"\[").replace("(", r"\(") for text in texts)
    return Pattern(source, texts, before=0, after=max(map(len, texts))), read


RULES: Rules = {
    _LINUX: _linux,
    _WINDOWS: _windows,
    _MACOS: _macos,
    _SETTING: _setting,
    _WINDOWS_PATH: _windows_path,
    _UNIX_PATH: _unix_path,
    **dict(
        (
            _sign(
                "windows",
                Weight.TRACE,
                *("[WinError ", "DLL load failed", "win_amd64", "MSC v.1", "popen_spawn_win32"),
                *("is not recognized as an internal", "name of a cmdlet", "Windows fatal exception"),
                *("Microsoft Visual C", "不是内部或外部命令"),
            ),
            _sign("windows", Weight.HINT, ".dll", ".exe ", ".bat "),
            _sign(
                "macos", Weight.TRACE, ".dylib", "-darwin.so", "macosx_1", "macosx-1", "MPS backend out of"
            ),
            _sign(
                "linux",
                Weight.TRACE,
                *("-linux-gnu", "linux_x86_64", "linux-x86_64", "cannot open shared object", "GLIBC"),
                *("(core dumped", "(核心已转储"),
            ),
            _sign(
                "linux",
                Weight.HINT,
                ".so.",
                "apt-get ",
                "sudo apt ",
                "NCCL ",
                "/usr/local/cuda",
                ":~$ ",
                ":~/",
            ),
            _sign("linux", Weight.DUMP, "microsoft-standard", detail="WSL"),
            _sign("linux", Weight.HINT, "aarch64", detail="aarch64"),
            _sign("linux", Weight.HINT, "NVIDIA_VISIBLE_DEVICES", "nvcr.io/", detail="Docker"),
            _sign("linux", Weight.TRACE, "colab.googleusercontent", "google/colab/", detail="Colab"),
            _sign(
                ANY_SYSTEM,
                Weight.TRACE,
                "ipython-input-",
                "ipykernel_",
                "Cell In[",
                "Cell In [",
                detail="Jupyter",
            ),
        )
    ),
}


def settle_system(paste: Paste, clues: list[Clue]) -> Fact | None:
    """Commands must suit the process that failed, so its frames outrank a form, which may describe the host."""
    ranked = best_first(clue for clue in clues if clue.value != ANY_SYSTEM)
    if not ranked:
        return None
    ranked.sort(key=lambda clue: (clue.weight is not Weight.FRAME, not _is_guest(clue)))
    shared = [clue for clue in clues if clue.value == ANY_SYSTEM]
    return settle(paste, ranked, lambda agreeing: _describe(agreeing + shared))


def _is_guest(clue: Clue) -> bool:
    return clue.detail == "WSL" and clue.weight > Weight.HINT


def _describe(clues: list[Clue]) -> str | None:
    details = [clue.detail for clue in clues if clue.detail]
    releases = [detail for detail in details if detail not in _SETTINGS]
    fullest = (
        [next((name for name in releases if name.startswith(f"{releases[0]} ")), releases[0])]
        if releases
        else []
    )
    return ", ".join(fullest + [setting for setting in _SETTINGS if setting in details]) or None
