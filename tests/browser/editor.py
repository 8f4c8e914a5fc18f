"""Working a move's full form."""


def cell(card, name):
    return card.locator(f"[data-cell={name}] :is(input, select, textarea)").first


def add_effect(holder, label):
    """The new step's card."""
    holder.get_by_role("button", name="Add an effect").click()
    holder.page.get_by_role("dialog").get_by_role("button", name=label, exact=True).click()
    return holder.locator("[data-of=steps]").last
