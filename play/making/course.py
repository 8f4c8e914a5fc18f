"""The screens that a draft leads through, worked out afresh from the rules and the table."""

from collections import Counter
from dataclasses import dataclass, field, replace
from hashlib import sha256
from random import Random

from django.utils.translation import gettext as _

from moves.engine import (
    Actor,
    Answer,
    Game,
    Hand,
    Prompt,
    RefusalError,
    Sheet,
    Situation,
    StatRule,
    World,
    answering,
    find,
    making,
    queries,
    rules,
)
from moves.engine.rules import source_of

from .drafts import Draft, Reply

PLAYBOOK, NAME, STATS, LAST_LOOK = "playbook", "name", "stats", "last-look"
MOST_GUESSES = 5
NEWCOMER = Actor("newcomer")


def playbooks_for(game: Game, *, shared: bool) -> list[rules.Playbook]:
    return [each for each in game.playbooks if each.shared == shared]


def is_guided(game: Game) -> bool:
    """Otherwise one form holds all that a new character needs."""
    asks = any(move.use == "creation" and not move.playbook for move in game.moves)
    return asks or bool(playbooks_for(game, shared=False))


@dataclass(frozen=True)
class Question:
    key: str
    prompt: Prompt
    menu: queries.Menu | None
    answer: Answer | None
    """`None` until it has one that fits."""
    guess: Answer | None = None

    @property
    def in_words(self) -> str:
        answer = self.answer or Answer()
        number = "" if answer.number is None else str(answer.number)
        said = (*Reply.to(self.menu, answer).labels, *answer.blanks.values(), answer.words, number)
        return ", ".join(filter(None, said))


@dataclass
class Course:
    """Whatever is unanswered is guessed at, which tells how many screens are still to come."""

    game: Game
    world: World
    who: Actor
    hand: Hand
    draft: Draft
    random: Random = field(default_factory=lambda: Random(0))  # noqa: S311 - for a steady count

    def __post_init__(self) -> None:
        self.sheet: Sheet = self.world.sheets[self.who]
        self.playbooks = playbooks_for(self.game, shared=self.sheet.shared)
        self.playbook = find(self.playbooks, self.draft.playbook)
        self.questions: list[Question] = []
        self.refusals: dict[str, str] = {}
        """By question: why its reply doesn't fit."""
        self.end: making.Progress | None = None
        self.problem = ""
        """Why these rules can't make this character at all."""
        tried = self.playbook or next(iter(self.playbooks), None)
        key = tried.key if tried else ""
        self.rule = StatRule.of(self.game, key)
        stats = self.draft.stats if self._has_legal_stats else self.rule.at_random(self.random)
        try:
            self._walk(making.Draft(playbook=key, stats=stats if self.draft.is_new else None))
        except RefusalError as refusal:
            self.problem = str(refusal)

    @classmethod
    def of_a_newcomer(cls, game: Game, world: World, playbook: str) -> "Course":
        """For someone who has no name yet, and so no sheet."""
        sheets = {**world.sheets, NEWCOMER: Sheet(id=NEWCOMER, name="", unfinished=True)}
        hand = Hand("", characters=frozenset([NEWCOMER]))
        return cls(game, replace(world, sheets=sheets), NEWCOMER, hand, Draft(playbook=playbook))

    @property
    def _has_legal_stats(self) -> bool:
        return self.draft.stats is not None and not self.rule.problem(self.draft.stats)

    @property
    def _has_a_say_in_stats(self) -> bool:
        rule = self.rule
        if len(rule.lines) > 1:
            return True
        is_open = rule.numbers or rule.points or not self.sheet.shared
        return bool(is_open and rule.free(rule.lines[0]))

    def _try(self, draft: making.Draft) -> making.Progress:
        return making.progress(self.game, self.world, self.who, self.hand, draft)

    def _after(self, found: making.Progress, answer: Answer) -> making.Progress:
        return self._try(found.draft.but(answers=(*found.draft.answers, answer)))

    def _walk(self, start: making.Draft) -> None:
        found, seen = self._try(start), Counter[str]()
        while prompt := found.question:
            situation, wording = found.situation, _wording(found.situation, prompt)
            seen[wording] += 1
            key = sha256(f"{wording} {seen[wording]}".encode()).hexdigest()[:10]
            has_menu = prompt.kind in answering.MENU_KINDS
            menu = queries.menu(situation, prompt.task) if has_menu else None
            reply = self.draft.replies.get(key)
            given = reply.fitted_to(menu) if reply else None
            after = self._after(found, given) if given else None
            if after is None or after.refusal:
                self.refusals[key] = after.refusal if after else ""
                given, after = None, self._guess(found, prompt)
            guess = None if given or after.refusal else after.draft.answers[-1]
            self.questions.append(Question(key, prompt, menu, given, guess))
            if after.refusal:
                return
            found = after
        self.end = found

    def _guess(self, found: making.Progress, prompt: Prompt) -> making.Progress:
        for _guess in range(MOST_GUESSES):
            after = self._after(found, making.any_answer(found.situation, prompt, self.random))
            if not after.refusal:
                break
        return after

    @property
    def screens(self) -> dict[str, bool]:
        """In order, each with whether it is done."""
        found = {PLAYBOOK: self.playbook is not None} if self.playbooks else {}
        if self.draft.is_new:
            found[NAME] = bool(self.sheet.name)
            found |= {STATS: self._has_legal_stats} if self._has_a_say_in_stats else {}
        found |= {each.key: each.answer is not None for each in self.questions}
        return found | {LAST_LOOK: False}

    @property
    def next_screen(self) -> str:
        return next(key for key, is_done in self.screens.items() if not is_done)

    def question(self, key: str) -> Question | None:
        return next((each for each in self.questions if each.key == key), None)

    def with_draft(self, **changed: object) -> "Course":
        return replace(self, draft=self.draft.but(**changed))

    def with_playbook(self, key: str) -> "Course":
        if not find(self.playbooks, key):
            raise RefusalError(_("“%s” isn't one of the choices.") % key)
        if reason := bar_to_taking_up(self.sheet, key):
            raise RefusalError(reason)
        return self.with_draft(playbook=key)

    def with_stats(self, stats: dict[str, int]) -> "Course":
        if problem := self.rule.problem(stats):
            raise RefusalError(problem)
        return self.with_draft(stats=stats)

    def with_answer(self, question: Question, answer: Answer) -> "Course":
        reply = Reply.to(question.menu, answer)
        after = self.with_draft(replies=self.draft.replies | {question.key: reply})
        if refusal := after.refusals.get(question.key):
            raise RefusalError(refusal)
        return after

    def surprised(self, random: Random) -> "Course":
        """With whatever is still open left to chance."""
        draft = self.draft
        if self.playbook is None:
            draft = draft.but(playbook=any_playbook(self.game, self.world, self.sheet, random))
        tried = replace(self, draft=draft, random=random)
        guesses = {q.key: Reply.to(q.menu, q.guess) for q in tried.questions if q.guess}
        stats = tried.end.draft.stats if tried.end else draft.stats
        return self.with_draft(
            playbook=draft.playbook, stats=stats, replies=draft.replies | guesses
        )

    def to_keep(self) -> Draft:
        """Less the replies to questions that are no longer asked."""
        screens = self.screens
        replies = {key: reply for key, reply in self.draft.replies.items() if key in screens}
        return self.draft.but(replies=replies, done=sum(screens.values()), screens=len(screens))


def _wording(situation: Situation, prompt: Prompt) -> str:
    move = "" if prompt.task.act is None else situation.act(prompt.task).move
    return f"{move} {prompt.kind} {source_of(getattr(prompt.task.step, 'text', ''))}"


def bar_to_taking_up(sheet: Sheet, playbook: str) -> str:
    is_theirs = sheet.playbook == playbook and not sheet.unfinished
    return _("%s has this one already.") % sheet.name if is_theirs else ""


def playbook_of(sheet: Sheet) -> str:
    """The one that they have, or are about to."""
    draft = Draft.on(sheet)
    return draft.playbook if draft else sheet.playbook


def any_playbook(game: Game, world: World, sheet: Sheet, random: Random) -> str:
    """One that nobody has, while there is one."""
    every = (each.key for each in playbooks_for(game, shared=sheet.shared))
    keys = [key for key in every if not bar_to_taking_up(sheet, key)]
    picked = {playbook_of(each) for each in world.sheets.values() if not each.retired}
    return random.choice([key for key in keys if key not in picked] or keys or [""])
