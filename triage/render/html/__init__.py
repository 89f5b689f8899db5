"""The report as one page, with no script and no request to anywhere."""

from triage import __version__
from triage.render.html.model import Page


def page(model: Page) -> str:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    templates = Environment(
        loader=PackageLoader(__name__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["number"] = "{:,}".format
    return templates.get_template("page.html").render(page=model, version=__version__)
