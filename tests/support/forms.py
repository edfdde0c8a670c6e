"""What a browser would send when one of a page's buttons is pressed."""

import re

from bs4 import BeautifulSoup

_CONTROL = re.compile(
    r"</?(?:form|input|button|template)\b[^>]*>|<(select|textarea)\b.*?</\1>", re.DOTALL
)


class NotOnThePage(AssertionError):
    """The test asked for something that nobody could send from this page."""


def bare_controls(html):
    """Only the forms. Parsing a whole page takes several times as long as a click."""
    return BeautifulSoup("".join(tag[0] for tag in _CONTROL.finditer(html)), "html.parser")


def form_of(page, control):
    if control.has_attr("form"):
        return page.find("form", id=control["form"])
    return control.find_parent("form")


def _is_usable(control):
    return not control.has_attr("disabled") and not control.find_parent("template")


def sends(page, button):
    is_submit = button.name == "button" and button.get("type", "submit") == "submit"
    form = form_of(page, button)
    return is_submit and _is_usable(button) and form is not None and form.get("method") != "dialog"


def buttons(page):
    return (button for button in page.find_all("button") if sends(page, button))


def action_of(page, button):
    """Empty if it is the page's own address."""
    return button.get("formaction") or form_of(page, button).get("action", "")


def fields_of(page, form):
    """By name. Radio buttons and some hidden fields share one."""
    fields = {}
    for field in page.find_all(("input", "select", "textarea"), attrs={"name": True}):
        if form_of(page, field) is form and _is_usable(field):
            fields.setdefault(field["name"], []).append(field)
    return fields


def filled_in(page, button, typed):
    """What the button sends after `typed` has been entered. A box is ticked by a true value.

    Nobody can change a hidden field or a button, so a value for one must be the one that it has.
    """
    fields = fields_of(page, form_of(page, button))
    data = {name: _untouched(group) for name, group in fields.items()}
    if button.has_attr("name"):
        data.setdefault(button["name"], []).append(button.get("value", ""))
    for name, value in typed.items():
        if name not in data:
            raise NotOnThePage(f"The form has no field {name!r}, only {sorted(data)}.")
        data[name] = _entered(fields.get(name), data[name], name, value)
    for name, (field, *_) in fields.items():
        if field.has_attr("required") and not any(data[name]):
            raise NotOnThePage(f"A browser would ask for {name!r} to be filled in.")
    return data


def _untouched(group):
    field = group[0]
    if field.name == "textarea":
        return [field.text.removeprefix("\n")]
    if field.name == "select":
        return [(field.find("option", selected=True) or field.option)["value"]]
    if field.get("type") in ("checkbox", "radio"):
        return [box.get("value", "on") for box in group if box.has_attr("checked")]
    return [each.get("value", "") for each in group]


def _entered(group, held, name, value):
    kind = group[0].get("type", group[0].name) if group else "button"
    if kind == "checkbox":
        return [group[0].get("value", "on")] if value else []
    if kind in ("hidden", "button"):
        offered = held
    elif kind in ("radio", "select"):
        offered = [choice["value"] for choice in group[0].find_all("option") or group]
    else:
        return [value]
    if str(value) not in offered:
        raise NotOnThePage(f"The form offers {offered} for {name!r}, not {value!r}.")
    return held if offered is held else [str(value)]
