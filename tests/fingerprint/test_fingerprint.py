import random
import re
from pathlib import Path

import pytest

from triage import diagnose
from triage.paste.damage import DAMAGES

CAPTURED = Path(__file__).parents[2] / "fixtures" / "tracebacks"
SITE = "/home/user/venv/lib/python3.11/site-packages"
SCRIPT = ("/home/user/project/train.py", "<module>", "main()")
LINEAR = [
    (f"{SITE}/torch/nn/modules/module.py", "_call_impl", "return forward_call(*args, **kwargs)"),
    (f"{SITE}/torch/nn/modules/linear.py", "forward", "return F.linear(input, self.weight, self.bias)"),
]
ADD = (f"{SITE}/gymlab/buffers.py", "add", "self.rows[self.position] = row")
SAMPLE = (f"{SITE}/gymlab/buffers.py", "sample", "return self.rows[index]")
COLLECT = (f"{SITE}/gymlab/__init__.py", "collect_rollouts", "buffer.add(row)")
RESTORE = (f"{SITE}/gymlab/saving.py", "restore", "buffer.add(row)")
CRITIC = ("/home/user/project/critic.py", "forward", "return self.head(features)")
ACTOR = ("/home/user/project/actor.py", "forward", "return self.head(features)")
MATMUL = "RuntimeError: mat1 and mat2 shapes cannot be multiplied (37x19 and 23x64)"
CHAINED = "\nDuring handling of the above exception, another exception occurred:\n\n"


def trace(error, *frames):
    lines = [f'  File "{path}", line 31, in {function}\n    {code}\n' for path, function, code in frames]
    return f"Traceback (most recent call last):\n{''.join(lines)}{error}\n"


def key(log):
    return diagnose(log).fingerprint


FAILURES = {
    "index in add": trace("IndexError: list index out of range", SCRIPT, COLLECT, ADD),
    "index in add, from another caller": trace("IndexError: list index out of range", SCRIPT, RESTORE, ADD),
    "index in sample": trace("IndexError: list index out of range", SCRIPT, COLLECT, SAMPLE),
    "one key": trace("KeyError: 'reward'", SCRIPT, COLLECT, ADD),
    "another key": trace("KeyError: 'action_mask'", SCRIPT, COLLECT, ADD),
    "a nested key": trace("KeyError: 'obs/state'", SCRIPT, COLLECT, ADD),
    "another nested key": trace("KeyError: 'obs/pixels'", SCRIPT, COLLECT, ADD),
    "bare assert": trace("AssertionError", SCRIPT, COLLECT, ADD),
    "bare assert elsewhere": trace("AssertionError", SCRIPT, COLLECT, SAMPLE),
    "shapes in the critic": trace(MATMUL, SCRIPT, CRITIC, *LINEAR),
    "shapes in the actor": trace(MATMUL, SCRIPT, ACTOR, *LINEAR),
    "one module": trace("ModuleNotFoundError: No module named 'gymlab'", SCRIPT),
    "another module": trace("ModuleNotFoundError: No module named 'gymlab_extras'", SCRIPT),
    "one script line": trace("ZeroDivisionError: division by zero", (*SCRIPT[:2], "rate = done / steps")),
    "another script line": trace(
        "ZeroDivisionError: division by zero", (*SCRIPT[:2], "mean = total / games")
    ),
    "with an object": trace(
        "ValueError: <gymlab.Arena object at 0x7f3a12bc9d00> cannot read /home/user/a.xml, 3 tries",
        SCRIPT,
        RESTORE,
    ),
    "one root": trace("KeyError: 'seed'", RESTORE) + CHAINED + trace("RuntimeError: reset failed", COLLECT),
    "another root": trace("EOFError", RESTORE) + CHAINED + trace("RuntimeError: reset failed", COLLECT),
    "another end": trace("EOFError", RESTORE) + CHAINED + trace("RuntimeError: no such arena", COLLECT),
    "after a harmless one": trace("EOFError", RESTORE) + "Going on.\n" + trace("KeyError: 'seed'", ADD),
    "after the same harmless one": trace("EOFError", RESTORE)
    + "Going on.\n"
    + trace("KeyError: 'goal'", ADD),
    "raised again for the actor": trace(MATMUL, *LINEAR) + CHAINED + trace(MATMUL, COLLECT, *LINEAR),
    "raised again for the critic": trace(MATMUL, *LINEAR) + CHAINED + trace(MATMUL, RESTORE, *LINEAR),
    "a C++ check": "F0612 11:25:53.48 /home/user/arena.cc:732] Check failed: joint != nullptr\nAborted\n",
    "another C++ check": "F0612 11:25:53.48 /home/user/arena.cc:9] Check failed: mass > 0\nAborted\n",
    "a C assertion": "sim: /home/user/src/solver.c:88: step: Assertion `contacts < limit' failed.\nAborted\n",
    "a known line": "RuntimeError: CUDA error: no kernel image is available for execution on the device\n",
}


def moved(log, seed):
    chance = random.Random(seed)
    home, slash = chance.choice(
        [("/opt/jobs/run_7/", "/"), ("C:/Users/Ada Byron/", "\\"), ("/Users/kim/", "/")]
    )
    log = re.sub(r"/home/user/(\S+)", lambda found: (home + found[1]).replace("/", slash), log)
    log = log.replace("train.py", "run_ppo.py").replace("python3.11", "python3.8")
    log = re.sub(r"0x\w+", lambda _: hex(chance.getrandbits(47)), log)
    return re.sub(
        r"(?<=line )\d+|(?<=:)\d+(?=[:\]])|37|\b3(?= tries)", lambda _: str(chance.randrange(10, 60)), log
    )


def test_different_failures_never_share_a_key():
    keys = {name: key(log) for name, log in FAILURES.items()}
    assert None not in keys.values()
    assert len(set(keys.values())) == len(keys)


@pytest.mark.parametrize("name", FAILURES)
def test_a_key_survives_other_machines_and_damage(name):
    log = FAILURES[name]
    posts = [log, *(moved(log, seed) for seed in range(6))]
    posts += [
        f"Training stops:\n```\n{log}```\nAny ideas?",
        f"Epoch 3 of 9\n{log}Process finished with exit code 1",
    ]
    assert {key(damage(post)) for post in posts for damage in (str, *DAMAGES.values())} == {key(log)}


@pytest.mark.parametrize("name", ["chained", "dataloader", "hydra", "multiprocessing", "ray", "torchrun"])
def test_a_captured_log_keeps_its_key_under_damage(name):
    log = (CAPTURED / f"{name}.log").read_text("utf-8")
    assert key(log)
    assert {kind: key(damage(log)) for kind, damage in DAMAGES.items()} == dict.fromkeys(DAMAGES, key(log))


def test_a_missing_module_is_one_failure_wherever_it_is_imported():
    error = "ModuleNotFoundError: No module named 'gymlab'"
    assert key(trace(error, SCRIPT)) == key(trace(error, SCRIPT, RESTORE)) == key(error)


def test_a_distinctive_message_is_one_failure_whoever_calls():
    error = "ValueError: the arena file declares more joints than the robot has"
    assert key(trace(error, SCRIPT, COLLECT, ADD)) == key(trace(error, RESTORE, ADD))


@pytest.mark.parametrize(
    "log",
    [
        "How do I change the learning rate?",
        "Segmentation fault (core dumped)",
        "Illegal instruction (core dumped)",
        "Epoch 3\nKilled",
        "ValueError: the arena file declares more joints than the robot has",
        "IndexError: list index out of range",
        "RuntimeError: CUDA out of memory. Tried to allocate 72.00 MiB",
        "IndexKernel.cu:93: operator(): block: [0,0,0], thread: [3,0,0] Assertion `index < sizes[i]` failed.",
        trace("ConverterError: See console for info.", SCRIPT, RESTORE),
    ],
)
def test_a_post_that_shows_too_little_has_no_key(log):
    assert key(log) is None
