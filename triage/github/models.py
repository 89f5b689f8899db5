"""The few fields that we read from GitHub's objects. Lenient, since most of them can be null or absent."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator

Text = Annotated[str, BeforeValidator(lambda value: "" if value is None else value)]
_INSIDERS = ("OWNER", "MEMBER", "COLLABORATOR")


class User(BaseModel):
    login: str = ""
    type: str = "User"

    @property
    def is_bot(self) -> bool:
        return self.type == "Bot" or self.login.endswith("[bot]")

    def named(self, login: str) -> bool:
        return bool(login) and self.login.casefold() == login.casefold()


# A deleted account arrives as null, and counts as a person whom no login matches.
Someone = Annotated[User, BeforeValidator(lambda value: value or {})]


class Label(BaseModel):
    name: str
    color: Text = ""
    description: Text = ""


class Post(BaseModel):
    user: Someone = User()
    author_association: Text = ""
    body: Text = ""

    @property
    def by_insider(self) -> bool:
        """By the owner, a collaborator or a member of the organisation, whatever their role."""
        return self.author_association in _INSIDERS


class Comment(Post):
    id: int
    issue_url: Text = ""


class Issue(Post):
    number: int
    title: Text = ""
    state: str = "open"
    state_reason: str | None = None
    locked: bool = False
    labels: list[Label] = []
    comments: int | None = None
    created_at: str | None = None
    closed_at: str | None = None
    html_url: Text = ""
    repository_url: Text = ""
    pull_request: dict[str, Any] | None = None


class Event(BaseModel):
    """An entry of an issue's history."""

    event: Text = ""
    actor: Someone = User()
    label: Label | None = None
    created_at: str | None = None


class Entry(BaseModel):
    """A name in a folder of the repository."""

    name: str
    path: str
    type: str
