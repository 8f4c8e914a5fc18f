"""A consequence that changes no sheet."""

from typing import ClassVar, Literal

from pydantic import Field

from ..queries import Situation
from ..rules import Step, parameters
from ..state import Act, Task
from ..turns import Turn, ledger
from ..wording import _, with_terms


class Complicate(Step):
    """Trouble that is only words. Its amount is how grave it is."""

    kind: Literal["complicate"]
    amount: int = Field(2, ge=1, le=3)
    text: parameters.Wording = ""

    GRADES: ClassVar = (_("a minor complication"), _("a complication"), _("a serious complication"))

    def cost(self, situation: Situation, act: Act) -> str:
        return with_terms(self.GRADES[self.amount - 1], self.text)

    def run(self, turn: Turn, task: Task) -> None:
        ledger.tell(turn, task.act, task.subject, _("suffers %s") % self.cost(turn, turn.act(task)))
