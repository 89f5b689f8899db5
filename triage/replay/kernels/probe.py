"""Prints what this interpreter's torch was built for, and the GPUs that it can reach."""

import json
from pathlib import Path

import torch


def main() -> None:
    usable = bool(torch.version.cuda) and torch.cuda.is_available()
    cards = [torch.cuda.get_device_properties(i) for i in range(torch.cuda.device_count() if usable else 0)]
    build = {
        "torch": torch.__version__,
        "cuda": torch.version.cuda,
        "rocm": bool(getattr(torch.version, "hip", None)),
        # Without a GPU to reach, as under a driver that is too old, the build is good for none.
        "architectures": torch.cuda.get_arch_list()
        if usable and hasattr(torch.cuda, "get_arch_list")
        else [],
    }
    gpus = [{"name": c.name, "capability": [c.major, c.minor], "memory": c.total_memory} for c in cards]
    folders = {
        "site-packages": str(Path(torch.__file__).parents[1]),
        "lib": str(Path(json.__file__).parents[1]),
    }
    print("\nprobe:", json.dumps({"build": build, "gpus": gpus, "folders": folders}))


if __name__ == "__main__":
    main()
