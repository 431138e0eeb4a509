"""The Reference page's HTML. static/pages/reference/reference.css styles it, for paper too."""

from collections.abc import Iterable
from html import escape

from tutor.art import card_svg
from tutor.coach.reference.background import history, questions
from tutor.coach.reference.glossary import GLOSSARY
from tutor.coach.reference.rulebook import describe_rules
from tutor.coach.telling.cards import title_of
from tutor.course.catalogue import LESSONS
from tutor.english import capital, listed
from tutor.rules import Rules, Suit

_EXAMPLE_TRUMP = Suit.HEARTS


def sheet_html(rules: Rules, title: str) -> str:
    sections = "".join(
        f"<section><h3>{escape(heading)}</h3><ul>{_each('li', lines)}</ul></section>"
        for heading, lines in describe_rules(rules).items()
    )
    return (
        f'<article class="rf-sheet et-panel"><h2>{escape(title)}</h2>'
        f'{_ranks(rules)}<div class="rf-rules">{sections}</div></article>'
    )


def _ranks(rules: Rules) -> str:
    trump = _EXAMPLE_TRUMP
    captions = {trump: f"With {trump.word} as trump, from the highest down"}
    plain = [suit for suit in Suit if suit is not trump]
    if rules.bowers:
        plain.remove(trump.same_colour)
        captions[trump.same_colour] = f"{trump.same_colour.word.title()}, without their jack"
    captions[plain[0]] = capital(listed(suit.word for suit in plain))
    order = rules.order(trump)
    figures = []
    for suit, caption in captions.items():
        cards = "".join(
            f"<li>{card_svg(card)}<small>{title_of(order, card) or ''}</small></li>"
            for card in order.cards_of(suit)
        )
        figures.append(f"<figure><figcaption>{caption}</figcaption><ol>{cards}</ol></figure>")
    return f'<div class="rf-ranks">{"".join(figures)}</div>'


def questions_html() -> str:
    answers = []
    for usual in questions():
        lesson = LESSONS[usual.lesson]
        answers.append(
            f'<details class="et-panel"><summary>{escape(usual.question)}</summary>'
            f'{_each("p", usual.answer)}<a href="{lesson.notebook}">'
            f"Lesson {lesson.number}: {escape(lesson.title)}</a></details>"
        )
    return f'<div class="rf-questions">{"".join(answers)}</div>'


def glossary_html() -> str:
    entries = (
        f"<div><dt>{escape(capital(term.name))}</dt><dd>{escape(term.meaning)}</dd></div>"
        for term in GLOSSARY.values()
    )
    return f'<dl class="rf-glossary et-panel">{"".join(entries)}</dl>'


def history_html() -> str:
    parts = (f"<h3>{escape(heading)}</h3>{_each('p', text)}" for heading, text in history().items())
    title = "<h2>Where the games came from</h2>"
    return f'<article class="rf-history et-panel">{title}{"".join(parts)}</article>'


def _each(tag: str, texts: Iterable[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)
