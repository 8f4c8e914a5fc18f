"""The heaviest things that people ask of a server, each through the route that a page uses."""

import asyncio
import html
import re
import secrets

from aiohttp import FormData

from .clients import PlayedTable
from .seating import Seating

BRING = "/admin/moves/game/bring/"
MOVE = """\
# Feat {number}
When you try feat {number}, roll+Nerve. On a 10+, choose 2. On a 7-9, choose 1.

- You are quick about it
- Nobody sees you
- You keep what you carry

On a miss, the GM says what goes wrong.

"""


def note_of(lines: int, *, mark: str = "", every: int = 1) -> str:
    return "\n".join("a rope" + mark * (number % every == 0) for number in range(lines))


class Chores:
    """Each raises unless it was carried out."""

    def __init__(self, table: PlayedTable, seating: Seating) -> None:
        self.table, self.seating = table, seating
        self.gm, self.player = table.pages[0], table.pages[-1]
        self.exported = b""

    async def _submit(self, path: str, form: FormData | dict[str, str]) -> None:
        """Post a form whose page redirects once it has done its work."""
        async with self.table.http.post(
            self.table.url + path, data=form, headers=self.gm.headers, allow_redirects=False
        ) as response:
            if "Location" not in response.headers or "next=" in response.headers["Location"]:
                raise ValueError(f"{path} refused: {await response.text()}")

    async def edit_a_note(self, lines: int) -> None:
        """Both start from the same text, so the second is merged with the first."""
        path, key, was = self.seating.note_path, self.seating.note_key, note_of(lines)
        await self.gm.request("POST", path, once=secrets.token_hex(12), key=key, words=was)
        edits = {
            self.gm: note_of(lines, mark="!", every=499),
            self.player: note_of(lines, mark="?", every=2),
        }
        await asyncio.gather(
            *(
                who.request("POST", path, once=secrets.token_hex(12), key=key, was=was, words=text)
                for who, text in edits.items()
            )
        )

    async def paste(self, moves: int) -> None:
        text = "".join(MOVE.format(number=number) for number in range(moves))
        review = await self.gm.request("POST", BRING, text=text, name="Feats")
        [reading] = re.findall(r'name="reading" value="([^"]+)"', review)
        await self._submit(BRING, {"reading": html.unescape(reading), "save": ""})

    async def export(self) -> None:
        address = f"{self.table.url}{self.table.path}export/"
        async with self.table.http.get(
            address, headers=self.gm.headers, raise_for_status=True
        ) as response:
            if "Content-Disposition" not in response.headers:
                raise ValueError(f"The export was refused: {await response.text()}")
            self.exported = await response.read()

    async def import_the_export(self) -> None:
        form = FormData()
        form.add_field("file", self.exported, filename="long.tabletop")
        await self._submit("/tables/import/", form)

    async def delete(self) -> None:
        await self._submit(f"{self.table.path}delete/", {"name": self.seating.name})
