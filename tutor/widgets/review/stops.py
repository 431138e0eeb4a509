"""Where stepping through a deal pauses, and what the coach says there."""

from dataclasses import replace

from tutor.coach.narration import move_label, narrate
from tutor.coach.review import Decision, words
from tutor.coach.scores import explain_score, explain_standing
from tutor.coach.tricks import explain_trick
from tutor.rules import Deal, Move, Phase, View
from tutor.rules.english import the_cards
from tutor.widgets.table import Scene


def stops(view: View) -> list[View]:
    """The deal at each of this seat's turns, after each trick, and as it ended."""
    *earlier, last = view.replay()
    return [*(v for v in earlier if v.turn is v.seat or _ends_a_trick(v)), last]


def _ends_a_trick(view: View) -> bool:
    return bool(view.played) and not view.trick


def move_at(stop: View, whole: View) -> Move | None:
    """What this seat did next, if it was on turn and the record goes on."""
    later = whole.history[len(stop.history) :]
    return later[0].move if later and stop.turn is stop.seat else None


def scene_at(stop: View, move: Move | None, decision: Decision | None, graded: bool) -> Scene:
    if move is None:
        return Scene(stop, words=_what_happened(stop))
    label = move_label(stop, move)
    scene = Scene(stop, point=move.cards, goal=f"Your move: {label}")
    if decision is None:
        if not graded:
            return replace(scene, words="The coach hasn't graded this deal yet. One moment…")
        why = "Your only legal move." if len(stop.legal_moves()) == 1 else "Any card did the same."
        return replace(scene, words=f"{_what_happened(stop)}\n{why}")
    goal = f"{words.grade_name(decision.grade)}: {words.choice(decision)}"
    if not decision.grade.is_error:
        return replace(scene, goal=goal, words=decision.explanation, tone="good")
    return replace(
        scene,
        goal=goal,
        words=f"{decision.explanation}\n{words.price(decision)}",
        tone="bad",
        marks=dict.fromkeys(move.cards, "✗") | dict.fromkeys(decision.best.cards, "✓"),
        point=decision.best.cards,
    )


def _what_happened(view: View) -> str:
    said = explain_trick(view) if _ends_a_trick(view) else narrate(view)
    if view.is_over:
        return f"{said}\n{explain_score(view)} {explain_standing(view)}"
    return said


def deal_at(deal: Deal, view: View) -> Deal:
    """The whole deal at the moment of one of its views."""
    return list(deal.replay())[len(view.history)]


def with_hindsight(scene: Scene, deal: Deal) -> Scene:
    """Every hand face up, and what else nobody could see."""
    assert scene.view is not None
    now = deal_at(deal, scene.view)
    said = ["Hindsight: you couldn't see these cards, and no grade uses them."]
    if now.stock and now.rules.exchange and now.phase is not Phase.PLAY:
        said.append(f"The stock began with {the_cards(now.stock[:5])}.")
    return replace(scene, hands=now.hands, words=f"{' '.join(said)}\n{scene.words}")
