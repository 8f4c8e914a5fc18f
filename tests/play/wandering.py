"""Play at random, using only the forms and panels that a person's screen offers."""


def fill_in(form, random, words):
    data, radios = {}, {}
    for control in form.all(having="name"):
        attrs, name = control.attrs, control.attrs["name"]
        kind = attrs.get("type", control.tag)
        if "disabled" in attrs or kind in ("button", "details"):
            continue
        if kind == "hidden" or (kind == "checkbox" and random.random() < 0.3):
            data.setdefault(name, []).append(attrs.get("value", "on"))
        elif kind == "radio":
            radios.setdefault(name, []).append(attrs["value"])
        elif kind == "select":
            option = random.choice(control.all("option"))
            data[name] = option.attrs.get("value", option.text)
        elif kind == "number":
            data[name] = random.randint(1, 6)
        elif kind != "checkbox":
            data[name] = words()
    data |= {name: random.choice(values) for name, values in radios.items()}
    buttons = [
        button.attrs
        for button in form.all("button")
        if "disabled" not in button.attrs and button.attrs.get("type") != "button"
    ]
    if buttons and "name" in (pressed := random.choice(buttons)):
        data[pressed["name"]] = pressed["value"]
    return data


def panels_in(nodes):
    return [
        each.attrs[name]
        for node in nodes
        for name in ("data-panel", "data-dialog")
        for each in node.all(having=name)
        if each.attrs[name]
    ]


def wander(person, parts, random, words):
    """Answer a prompt, or open a panel and send one of its forms. Return the replies."""
    replies = []
    forms = [form for part in parts.values() for form in part.all("form", "hx-post")]
    if not forms or random.random() < 0.35:
        slot = random.choice(sorted({part.attrs["data-slot"] for part in parts.values()}))
        within = [part for part in parts.values() if part.attrs["data-slot"] == slot]
        panel = random.choice(panels_in(within) or panels_in(parts.values()))
        replies.append(person.get(panel, expect=None))
        forms = replies[0].root.all("form", "hx-post")
    if forms:
        form = random.choice(forms)
        data = fill_in(form, random, words)
        replies.append(person.post(form.attrs["hx-post"], expect=None, **data))
    return replies
