import pytest

from triage.paste.redact import redact

SECRET = "A1b2C3d4" * 5


@pytest.mark.parametrize(
    "text",
    [
        f"ghp_{SECRET}",
        f"ghs_123_eyJ{SECRET}.{SECRET}.{SECRET}",
        f"login(token='hf_{SECRET}')",
        f"WANDB_API_KEY={SECRET}",
        f"wandb login {SECRET}",
        f"Authorization: Bearer {SECRET}",
        f"https://me:{SECRET}@example.com/repo.git",
        f"https://example.com/file?X-Amz-Signature={SECRET}&x=1",
        f'{{"password": "{SECRET}"}}',
        f"-----BEGIN RSA PRIVATE KEY-----\n{SECRET}\n-----END RSA PRIVATE KEY-----",
    ],
)
def test_secrets_are_hidden(text):
    assert "A1b2" not in redact(text)


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        ("/home/ada/rl/train.py", "/home/user/rl/train.py"),
        ("'/Users/ada.l/rl'", "'/Users/user/rl'"),
        (r"C:\Users\Ada King\rl\train.py", r"C:\Users\user\rl\train.py"),
        (r"'c:\\users\\ada\\rl'", r"'c:\\users\\user\\rl'"),
        ("/mnt/c/Users/Ada King/rl", "/mnt/c/Users/user/rl"),
        (r"PS C:\Users\ada> python train.py", r"PS C:\Users\user> python train.py"),
    ],
)
def test_home_folder_names_are_hidden(text, hidden):
    assert redact(text) == hidden


@pytest.mark.parametrize(
    "text", ["eos_token=tokenizer.eos_token", "task-specific-reward-shaping", "hf_hub_download"]
)
def test_ordinary_code_is_left_alone(text):
    assert redact(text) == text
