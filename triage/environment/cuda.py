"""The three CUDAs (torch's, the toolkit's, the driver's), the driver itself, and cuDNN."""

from collections.abc import Iterator

from triage.environment.clues import Clue, Weight
from triage.environment.packages import cuda_of_tag
from triage.environment.post import Post, Reader, Rules
from triage.scan import Match, Pattern

_CUDA = r"(?:[7-9]|1\d)\.\d(?![0-9])"
_DRIVER = r"[3-7]\d\d(?:\.\d{1,3}){0,2}(?![0-9]|\.[0-9])"
_CUDNN = r"(?:[5-9]|1\d)\.\d\d?(?:\.\d\d?)?"
_JOINT = r"""(?:[ _]?(?:version|ver\.?|版本号?[是为]?))?(?: is)?[ :=|\[("'-]{0,5}v?"""


def _printed(
    source: str, *literals: str, weight: Weight = Weight.DUMP, before: int = 0
) -> tuple[Pattern, Reader]:
    """Text that a program prints. Each named group is the fact of that name."""

    def read(match: Match, _: Post) -> Iterator[Clue]:
        for fact, text in match.groupdict().items():
            if text:
                yield Clue(fact, _normal(fact, text), weight, *match.span())

    return Pattern(source, literals, before=before, after=110), read


def _normal(fact: str, text: str) -> str:
    if fact == "cuda_build":
        return "cpu" if text.lower() == "none" else cuda_of_tag(text)
    # The libraries report 11.4 as 11040, and cuDNN 8.9.2 as 8902, but 9.1.0 as 90100.
    if fact == "cuda_driver" and text.isdigit():
        return f"{int(text) // 1000}.{int(text) % 1000 // 10}"
    if fact == "cudnn" and text.isdigit():
        return f"{text[0]}.{int(text[1:-2])}.{int(text[-2:])}"
    return text


def _fixed(fact: str, value: str, weight: Weight, source: str, *literals: str) -> tuple[Pattern, Reader]:
    def read(match: Match, post: Post) -> Iterator[Clue]:
        raised = (stack.error_span for stack in post.stacks if stack.error_span)
        if match.start() not in post.source or any(start <= match.start() < end for start, end in raised):
            yield Clue(fact, value, weight, *match.span())

    return Pattern(source, literals, before=0, after=60), read


_CUDA_MENTION = Pattern(
    rf"(?<![a-z0-9_.+-])cuda(?P<both> ?/ ?cudnn)?(?P<kind>[ _-]?(?:tool?kit|runtime|driver))?{_JOINT}"
    rf"(?:cuda ?)?(?P<release>{_CUDA}|(?<=[ a])1[0-3](?![0-9:]|\.[0-9]))(?:\.\d{{1,3}})?"
    rf"(?(both)(?: ?[/,] ?v?(?P<cudnn>{_CUDNN}))?)",
    [f"cuda{rest}" for rest in (*" =(版189", ": ", ":1", ":9", "-1", "-9", "/cudnn", "too", "-too", "_ver")],
    before=0,
    after=60,
)
_CUDNN_MENTION = Pattern(
    rf"(?<![a-z0-9_/-])(?<!/ )cudnn(?:\.version\(\))?{_JOINT}(?P<cudnn>{_CUDNN}|[7-9]\d{{3,4}}(?![0-9]))",
    [f"cudnn{rest}" for rest in (*" =:(版789", "-", ".version")],
    before=0,
    after=50,
)
_DRIVER_MENTION = Pattern(
    rf"(?:(?<![a-z0-9_])drivers?|驱动){_JOINT}(?:nvidia[ -])?(?P<driver>{_DRIVER})"
    rf"|(?<![\w.])(?P<driver>{_DRIVER})(?:-open|-server)? (?:nvidia )?driver",
    ["driver ", "drivers ", "driver:", "driver-", "driver=", "driver_ver", "driver,", "driver.", "驱动"],
    before=22,
    after=50,
)
_WHO_BUILT_IT = (
    "compiled with",
    "compiled for",
    "compiled against",
    "built with",
    "built for",
    "built against",
)


def _cuda_mention(match: Match, post: Post) -> Iterator[Clue]:
    weight = post.weigh_words(*match.span())
    flat = post.paste.flat
    # Warp's banner gives the toolkit that Warp was built with.
    if not weight or flat.startswith(", Driver", match.end()):
        return
    before = flat[max(match.start() - 60, 0) : match.start()].lower()
    if "driver version: " in before[-28:] and match[0].startswith("CUDA Version"):
        return
    if "driver" in (match["kind"] or "").lower() or "nvidia-smi" in before[-30:].rpartition("nvcc")[2]:
        fact = "cuda_driver"
    elif before.rstrip().endswith(_WHO_BUILT_IT):
        if "torch" not in before:
            return
        fact = "cuda_build"
    elif before.endswith(("pytorch has ", "torch ")) and not before.endswith("= torch "):
        fact = "cuda_build"
    elif before.endswith(("torchvision has ", "torchaudio has ")):
        return
    else:
        fact = "cuda_toolkit"
    yield Clue(fact, match["release"], weight, *match.span())
    if match["cudnn"]:
        yield Clue("cudnn", match["cudnn"], weight, *match.span())


def _mention(match: Match, post: Post) -> Iterator[Clue]:
    fact = match.lastgroup
    if fact and (weight := post.weigh_words(*match.span())):
        yield Clue(fact, _normal(fact, match[fact]), weight, *match.span())


RULES: Rules = {
    _CUDA_MENTION: _cuda_mention,
    _CUDNN_MENTION: _mention,
    _DRIVER_MENTION: _mention,
    **dict(
        (
            _printed(
                rf"NVIDIA-SMI [\d.]{{3,12}} (?:Driver|KMD) Version: (?P<driver>{_DRIVER})"
                rf"|(?<=Version: [\d.]{{3,12}} )CUDA Version: (?P<cuda_driver>{_CUDA})"
                rf"|CUDA UMD Version ?: (?P<cuda_driver>{_CUDA})",
                *("NVIDIA-SMI ", "CUDA Version: ", "CUDA UMD Version"),
            ),
            _printed(
                rf"(?:Kernel Module(?: for \w{{3,8}})?|kernel reported version is:) (?P<driver>{_DRIVER})",
                *("Kernel Module", "kernel reported version"),
            ),
            _printed(
                r"(?:too old \(found version|cudaDriverVersion) (?P<cuda_driver>\d{4,5})(?![0-9])"
                rf"|Toolkit:? {_CUDA}, Driver:? (?P<cuda_driver>{_CUDA})",
                *("too old (found", "cudaDriverVersion", ", Driver"),
                before=16,
            ),
            _printed(rf"compilation tools, release (?P<cuda_toolkit>{_CUDA})", "compilation tools, release"),
            _printed(rf"CUDA used to build PyTorch ?: (?P<cuda_build>{_CUDA}|None)", "CUDA used to build"),
            _printed(
                r"(?:used to compile PyTorch \(|torch was compiled with |Pytorch binaries were compiled with Cuda )"
                rf"(?P<cuda_build>{_CUDA})"
                rf"""|torch\.version\.cuda[ :=)'"]{{1,5}}(?:is )?(?P<cuda_build>{_CUDA})""",
                *(
                    "used to compile PyTorch",
                    "torch was compiled with",
                    "Pytorch binaries",
                    "torch.version.cuda",
                ),
            ),
            _printed(rf"pytorch-cuda[ =]{{1,2}}(?P<cuda_build>{_CUDA})", "pytorch-cuda", weight=Weight.TRACE),
            _printed(
                r"extensions[\\/]py3\d\d?_(?P<cuda_build>cu\d{2,3}|cpu)",
                *("extensions/py3", "extensions\\py3"),
                weight=Weight.TRACE,
            ),
            _printed(
                r"(?:whl/(?:nightly/)?|(?<![^ (]))(?P<cuda_build>cu(?:9[02]|1[0-3]\d))(?![0-9])"
                rf"|nvidia-cuda-runtime(?:-cu1\d)?[ =-]{{1,2}}(?P<cuda_build>{_CUDA})",
                *("/cu1", " cu1", "(cu1", "nvidia-cuda-runtime"),
                weight=Weight.HINT,
                before=12,
            ),
            _printed(
                rf"(?:local/cuda-|toolkit[\\/]{{1,2}}cuda[\\/]{{1,2}}v|nvidia/cuda:|installers/cuda_)(?P<cuda_toolkit>{_CUDA})",
                *("local/cuda-", "toolkit\\", "toolkit/cuda", "nvidia/cuda:", "installers/cuda_"),
                weight=Weight.TRACE,
            ),
            _printed(rf"libcudnn\.so\.(?P<cudnn>{_CUDNN})", "libcudnn.so.", weight=Weight.TRACE),
            _fixed(
                "cuda_build", "rocm", Weight.DUMP, r"ROCM used to build PyTorch ?: \d", "ROCM used to build"
            ),
            _fixed(
                "cuda_build",
                "cpu",
                Weight.FRAME,
                "Torch not compiled with CUDA",
                "Torch not compiled with CUDA",
            ),
        )
    ),
}
